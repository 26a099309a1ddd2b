# German letters, codes and addresses as people say them. README.md describes each list.

letters:
  b: be, beh
  c: ce, zeh
  d: de, deh
  f: eff
  g: ge, geh
  h: ha
  j: jot, jott
  k: ka, kah
  l: ell
  m: emm
  n: enn
  p: pe, peh
  q: ku, kuh
  r: err
  s: ess
  t: te, tee
  v: vau, fau
  w: we, weh
  x: ix
  y: ypsilon
  z: zett, zet

lists:
  spelling-alphabet: anton, berta, cäsar, dora, emil, friedrich, gustav, heinrich, ida, julius, kaufmann, konrad, ludwig,
    martha, nordpol, otto, paula, quelle, richard, samuel, siegfried, theodor, ulrich, viktor, wilhelm, xanthippe,
    zacharias, zeppelin
  letter-links: wie, wie in, für
  letter-asides: groß(|es), klein(|es), leerzeichen, buchstabe, zusammengeschrieben
  spoken-marks: '@ at, @ ät, @ klammeraffe, . punkt, - bindestrich, - minus, _ unterstrich, + plus'
  lead-ins: ist, lautet, ja, mail, adresse
  denials: nicht, kein(|e|en), ohne, außer
  denial-links: der, die, das, den, ein, eine, einen, mein, meine
  kinds-of-choice: konto, option
