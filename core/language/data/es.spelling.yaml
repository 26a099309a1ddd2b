# Spanish letters, codes and addresses as people say them. README.md describes each list.

letters:
  b: be, bé
  c: ce
  d: de
  f: efe
  g: ge
  h: hache
  j: jota
  k: ka
  l: ele
  m: eme
  n: ene
  p: pe
  q: cu
  r: erre, ere
  s: ese
  t: te
  v: uve, ve
  x: equis
  y: ye
  z: zeta, ceta

lists:
  spelling-alphabet: alfa, bravo, charlie, delta, eco, foxtrot, golf, hotel, india, juliet, kilo, lima, mike, november,
    oscar, papa, quebec, romeo, sierra, tango, uniform, victor, whisky, yankee, zulu
  letter-phrases: w uve doble, w doble (ve|u), y i griega, i i latina, b be (larga|grande), v ve (corta|chica)
  letter-links: de, como, como en
  letter-asides: mayúscula(|s), minúscula(|s), espacio, (|la )letra, todo junto
  spoken-marks: '@ arroba, . punto, - guion, - guión, - guion medio, _ guion bajo, _ guión bajo, _ barra baja, + más'
  lead-ins: es, sí, correo, vale
  denials: no (quiero|necesito|es), ni, excepto, menos
  denial-links: el, la, un, una, mi
