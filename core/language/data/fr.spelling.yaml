# French letters, codes and addresses as people say them. README.md describes each list.

letters:
  b: bé
  c: cé
  d: dé
  f: effe
  g: gé
  h: ache, hache
  j: ji
  k: ka
  l: elle
  m: emme
  n: enne
  p: pé
  q: ku
  r: erre
  s: esse
  t: té
  v: vé
  x: ixe, iks
  z: zède

lists:
  spelling-alphabet: alpha, bravo, charlie, delta, écho, foxtrot, golf, hôtel, india, juliette, kilo, lima, mike, novembre,
    oscar, papa, québec, roméo, sierra, tango, uniforme, victor, whisky, yankee, zoulou
  letter-phrases: w double (v|vé), y i grec
  letter-links: comme, comme dans
  letter-asides: majuscule(|s), minuscule(|s), espace, (|la )lettre, apostrophe, tout attaché
  spoken-marks: '@ arobase, @ arrobase, . point, - tiret, _ tiret bas, _ tiret du bas, _ underscore, + plus'
  lead-ins: est, c'est, oui, mail, adresse
  denials: pas, sauf, sans
  denial-links: le, la, les, un, une, de, du, ma, mon
