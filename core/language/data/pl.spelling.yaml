# Polish letters, codes and addresses as people say them. README.md describes each list.

letters:
  b: be
  c: ce
  d: de
  f: ef
  g: gie
  h: ha
  j: jot
  k: ka
  l: el
  m: em
  n: en
  p: pe
  q: ku
  r: er
  s: es
  t: te
  v: fau
  w: wu
  x: iks
  y: igrek
  z: zet

lists:
  letter-links: jak, jak w
  letter-asides: duż(e|a), mał(e|a), spacja, litera
  spoken-marks: '@ małpa, @ małpka, . kropka, - myślnik, _ podkreślnik, _ podkreślenie, + plus'
  lead-ins: to, jest, tak, mail, adres
  denials: nie (chcę|potrzebuję), bez, oprócz
  kinds-of-choice: konto, opcja
