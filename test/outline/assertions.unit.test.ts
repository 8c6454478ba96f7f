import { describe, expect, it } from 'vitest';
import { claimsOf, outline } from './rig.ts';

const LANGUAGES = {
  JavaScript: {
    path: 'a.test.ts',
    wrap: (body) => `
      import assert, { strictEqual as same } from 'node:assert';
      function check(a, b) { expect(a).toBe(b); expect(a).toBeDefined(); }
      it('a', async (t) => { ${body} });`,
    cases: [
      [
        'expect(f(1)).toBe(2); assert.equal(f(1), 2); same(f(1), 2); expect(f()).to.be.true;',
        'exact exact exact exact',
      ],
      ['f().should.equal(1); await expect(f()).rejects.toThrow("x"); t.assert.deepEqual(f(), [])', 'exact exact exact'],
      ['assert(f() === 1 && g() === 2); assert.ok(f())', 'exact exact loose'],
      [
        'expect(f()).toBeDefined(); expect(f()).not.toBe(1); expect(f()).toEqual(expect.anything())',
        'loose loose loose',
      ],
      [
        'expect(f()).toContain("a"); expect(f).toThrow(); expect(f()).toEqual({ a: expect.any(Number) })',
        'partial partial partial',
      ],
      ['page.assertShows("a"); expectStatus(200); assertParses("1+2", 3)', 'exact exact exact'],
      ['assertEquals(4, 2 + 2); assertTrue(true); expectSum(3, 3)', ''],
      ['if (f() !== 1) throw new Error("no")', 'exact'],
      ['check(f(), 1); check(f(), 2)', 'exact loose exact loose'],
      ['for (const n of [1, 2, 3]) expect(f(n)).toBe(n)', 'exact×3'],
      ['return expect(f()).resolves.toBe(1)', 'exact'],
      ['try { expect(f()).toBe(1) } finally { g() }', 'exact'],
      ['try { expect(f()).toBe(1) } catch (e) { log(e); throw e }', 'exact'],
      ['let n = 0; f(() => n++); expect(n).toBe(0)', 'exact'],
      ['if (process.env.X) expect(f()).toBe(1)', 'exact?'],
      ['if (f() !== 1) return; expect(f()).toBe(1)', 'exact?'],
      ['return; expect(f()).toBe(1)', 'skipped'],
      ['if (true) return; expect(f()).toBe(1)', 'skipped'],
      ['t.skip(); expect(f()).toBe(1)', 'skipped exact'],
      ['expect(f()).toBe(1); return; expect(g()).toBe(1)', 'exact'],
      ['try { expect(f()).toBe(1) } catch {}', ''],
      ['try { check(f(), 1) } catch (e) { console.log(e) }', ''],
      ['await f().then((x) => expect(x).toBe(1)).catch(() => {})', ''],
      ['if (false) expect(f()).toBe(1); false && expect(f()).toBe(1); [].forEach(() => expect(f()).toBe(1))', ''],
      ['const unused = () => expect(f()).toBe(1)', ''],
      ['expect(f()); expect(f()).toBe; // expect(f()).toBe(1)\n', ''],
      ['expect(true).toBe(true); expect(x).toEqual(x); assert(f() || true); const r = 3; expect(r).toBe(3)', ''],
    ],
  },
  Python: {
    path: 'test_a.py',
    wrap: (body) => `
class TestA(unittest.TestCase):
    def check(self, a, b):
        assert a == b
    def test_a(self):
${body.replace(/^/gm, '        ')}
`,
    cases: [
      [
        'assert f(1) == 2, "why"\nself.assertEqual(f(1), 2)\nself.assertIsNone(f())\nm.assert_called_with(1)',
        'exact exact exact exact',
      ],
      ['assert not f() and g() == 1.', 'exact exact'],
      [
        'assert f()\nassert f() is not None\nself.assertIsInstance(f(), int)\nassert "a" in f()',
        'loose loose loose partial',
      ],
      ['with pytest.raises(ValueError, match="no"):\n    f()', 'exact'],
      ['with pytest.raises(ValueError):\n    f()', 'partial'],
      ['with pytest.raises(KeyError), f():\n    raise KeyError\nassert g() == 1', 'partial exact'],
      ['with pytest.raises(Exception):\n    f()', 'loose'],
      ['with (\n    a() as b,\n    c() as (d, e),\n):\n    assert f() == 1', 'exact'],
      ['self.check(f(), 1)', 'exact'],
      ['self.assertTemplateUsed("a.html")\nassert_logged("a")', 'exact exact'],
      ['self.assertAlmostEqual(1.0, 1.01)\nassert_array_equal([1], [1.0])\nassert_equal(4, 2 + 2)', ''],
      ['for n in (1, 2):\n    assert f(n) == n', 'exact×2'],
      ['try:\n    assert f() == 1\nexcept KeyError:\n    pass', 'exact'],
      ['if f() != 1:\n    pytest.fail("no")', 'exact'],
      ['if os.name == "nt":\n    return\nassert f() == 1', 'exact?'],
      ['return\nassert f() == 1', 'skipped'],
      ['pytest.skip("later")', 'skipped'],
      ['try:\n    assert f() == 1\nexcept AssertionError:\n    pass', ''],
      ['with contextlib.suppress(Exception):\n    assert f() == 1', ''],
      ['assert True\nassert f() == 1 or True\nassert x == x\nf() == 1\nif False:\n    assert f()', ''],
    ],
  },
  Go: {
    path: 'a_test.go',
    wrap: (body) => `package a
func check(t *testing.T, got, want int) {
	if got != want { t.Fatal(got) }
}
func TestA(t *testing.T) {
${body}
}`,
    cases: [
      ['if got := f(1); got != 2 { t.Errorf("got %d", got) }', 'exact'],
      ['ok := true\nif f() != 1 || !ok { t.Fatal("x") }', 'exact'],
      ['if !reflect.DeepEqual(f(), want) { t.Error("x"); return }\nif f() == nil { t.FailNow() }', 'exact loose'],
      ['assert.Equal(t, 2, f(1)); require.NotNil(t, f()); assert.Contains(t, f(), "a")', 'exact loose partial'],
      ['check(t, f(), 1); assertSame(t, f(), 1); newServer(t, 1)', 'exact exact'],
      [
        'rows := []int{1, 2}\nfor _, n := range rows { t.Run(name(n), func(t *testing.T) { check(t, f(n), n) }) }',
        'exact×2',
      ],
      ['checkParses(t, "1+2", 3); assertEqual(t, 4, 2+2)', 'exact'],
      ['for range 3 { check(t, f(), 1) }', 'exact'],
      ['if testing.Short() { t.Skip() }\ncheck(t, f(), 1)', 'exact'],
      ['if f() != 1 && os.Getenv("X") != "" { t.Fatal("x") }', 'partial'],
      ['t.Skip("later")', 'skipped'],
      ['return\ncheck(t, f(), 1)', 'skipped'],
      ['if f() != 1 { t.Log("x") }\nif false && f() != 1 { t.Fatal("x") }\nassert.True(t, true)', ''],
    ],
  },
  Rust: {
    path: 'src/lib.rs',
    wrap: (body) => `
pub fn f(n: u8) -> u8 { assert!(n < 9); n }
#[cfg(test)]
mod tests {
    fn check(a: u8, b: u8) { assert_eq!(a, b); }
    #[test]
    fn a() { ${body} }
}`,
    cases: [
      ['assert_eq!(f(1), 2, "why"); assert!(f(1) == 2); assert!(matches!(f(1), 1..=2));', 'exact exact partial'],
      ['assert!(g().is_ok()); assert_ne!(f(1), 0); assert!(!g().is_empty());', 'loose loose loose'],
      ['assert_parses("1+2", 3); assert_matches!(1, 2);', 'exact'],
      ['check(f(1), 1); if f(1) != 1 { panic!("x") }', 'exact exact'],
      ['for n in &[1, 2] { assert_eq!(f(*n), *n); }', 'exact×2'],
      ['if let Some(n) = g() { assert_eq!(n, 1); }', 'exact?'],
      ['return; assert_eq!(f(1), 1);', 'skipped'],
      ['let _ = std::panic::catch_unwind(|| assert_eq!(f(1), 1));', ''],
      ['assert!(true); assert_eq!(1, 1); f(1);', ''],
    ],
  },
};

describe.each(Object.entries(LANGUAGES))('the assertions that can fail a %s test', (_, { path, wrap, cases }) => {
  it.each(cases)('%s', async (body, expected) => {
    const { tests } = await outline(path, wrap(body));
    expect(claimsOf(tests[0])).toBe(expected);
  });
});

describe('names and markers', () => {
  const list = async (path, text) => (await outline(path, text)).tests.map((test) => `${test.name}: ${claimsOf(test)}`);

  it('reads groups, aliases, tables and subtests in JavaScript', async () => {
    const text = `
      const { test: check } = require('node:test');
      describe.skip('a', () => { it('b', () => {}) });
      describe(Cart, () => { it.each([1])('n %i', () => {}); it.todo('c'); it.fails('d', () => {}) });
      check('e', { skip: true }, () => {});
      check('f', async (t) => { await t.test('g', () => {}) });
      /x/.test('h');`;
    expect(await list('a.test.js', text)).toEqual([
      ...['a > b: skipped', 'Cart > n %i: ', 'Cart > c: skipped', 'Cart > d: skipped'],
      ...['e: skipped', 'f: ', 'f > g: '],
    ]);
  });

  it('takes `only` to skip the rest of the file', async () => {
    const text = "it('a', () => {}); describe.only('b', () => { it('c', () => {}) })";
    expect(await list('a.test.js', text)).toEqual(['a: skipped', 'b > c: ']);
  });

  it('reads the marks of pytest and unittest', async () => {
    const text = [
      '@pytest.mark.xfail(reason="x")\ndef test_a(): f()',
      '@pytest.mark.skipif(WINDOWS, reason="x")\ndef test_b(): f()',
      '@unittest.skip("x")\nclass TestC:\n    def test_d(self): f()',
      '@pytest.fixture\ndef test_data(): f()',
    ].join('\n');
    expect(await list('test_a.py', text)).toEqual(['test_a: skipped', 'test_b: ', 'TestC > test_d: skipped']);
  });

  it('reads subtests and examples in Go', async () => {
    const text = `package a
      func TestMain(m *testing.M) {}
      func TestA(t *testing.T) { t.Run("b c", func(t *testing.T) { t.Skip() }) }
      func ExampleF() {
        f()
        // Output: 1
      }`;
    expect(await list('a_test.go', text)).toEqual(['TestA: ', 'TestA > b_c: skipped', 'ExampleF: exact']);
  });

  it('reads `ignore` and `should_panic` in Rust', async () => {
    const text = `#[test] #[ignore] fn a() {}
      mod b { #[tokio::test] #[should_panic] async fn c() { assert_eq!(f(), 1); } }`;
    expect(await list('tests/a.rs', text)).toEqual(['a: skipped', 'b > c: partial']);
  });
});
