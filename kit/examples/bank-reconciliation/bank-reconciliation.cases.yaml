defaults:
  pins: { sign_off: approve }

cases:
  - name: a doubled entry, two late ones and a fee are left over
    expect:
      steps:
        tick:
          count: 4
          left: [{ date: 2027-04-13, amount: -415 }, { ref: "000215" }, { ref: R-313 }]
          right: [{ description: ACCOUNT FEE, amount: -18.5 }]

  - name: a statement that does not add up stops the run
    inputs: { opening_balance: 5000 }
    expect: { error: do not lead from the opening balance }
