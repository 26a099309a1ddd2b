# English letters, codes and addresses as people say them. README.md describes each list.

lists:
  spelling-alphabet: alpha, alfa, bravo, charlie, delta, echo, foxtrot, golf, hotel, india, indigo, juliet(|t|te), kilo,
    lima, mike, november, oscar, papa, quebec, romeo, sierra, tango, uniform, victor, whisk(ey|y), xray, yankee, zulu
  letter-phrases: w double (u|you), w doubleu, x x ray, f fox trot, z zedd, h haitch, q que, k kaye, l elle
  letter-links: as in, as for, is for, like in, for, like, as, 4
  misheard-letters: b bay, b by, c si, d day, d the, d they, e he, g she, h hey, h age, m am, n and, n in, n an, n &, n +,
    o owe, r our, r or, s as, s yes, v we, y wife, z said, z that, z set
  misheard-characters: a 8, h 8, i 1, q 2, t 2, u 2, v 5, r 4, c 3
  letter-asides: capital, uppercase, upper case, lowercase, lower case, (|the )letter, space, all one word, spelled, spelt,
    apostrophe, slash, all (lowercase|lower case)
  spoken-marks: '@ at, @ at sign, @ at symbol, . dot, . period, . point, . full stop, - dash, - hyphen, - minus,
    _ underscore, _ under score, + plus'
  lead-ins: is, it's, that's, be, yes, yeah, sure, okay, ok, email, mail, address, to, use
  denials: not, (don't|not) (want|need), anything but, except
  denial-links: a, an, the, my, to, for, about
  kinds-of-choice: account, option
  verb-endings: ing
  verb-leads: im, am, was, were, are, just
