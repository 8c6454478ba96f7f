defaults:
  pins:
    read.0: { invoice: HD-3302, order: PO-7103, net: 1995, lines: [{ code: BU-10, qty: 30, unit_price: 66.5 }] }
    read.1:
      invoice: KP-0871
      order: PO-7102
      net: 330
      lines: [{ code: BX-12, qty: 500, unit_price: 0.42 }, { code: BG-05, qty: 2000, unit_price: 0.06 }]
    read.2:
      invoice: WM-5520
      order: PO-7101
      net: 1900
      lines: [{ code: FL-25, qty: 80, unit_price: 18.5 }, { code: RY-25, qty: 20, unit_price: 21 }]

cases:
  - name: a raised price and a short delivery are held
    expect:
      steps:
        held:
          lines: [{ invoice: HD-3302, price_billed: 66.5 }, { invoice: KP-0871, billed: 2000, received: 1500 }]

  - name: a line that is left out is refused
    script:
      - step: read.2
        answer: { invoice: WM-5520, order: PO-7101, net: 1900, lines: [{ code: FL-25, qty: 80, unit_price: 18.5 }] }
        refused: trace
