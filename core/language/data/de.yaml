# German. README.md describes the format, and de.cldr.yaml has the usual number words, months and weekdays.
joins-numbers: true
minutes-after-hour: true

words:
  hesitation: äh, ähm, öh, öhm, hm, hmm, mm, ah
  filler: bitte, danke, danke schön, vielen dank, also, ja, okay, ok
  aside: (ein|einen|eine) (moment|augenblick|sekunde), moment, guten (morgen|tag|abend)
  cardinal:
    2: zwo
  ordinal:
    7: siebente(|n|r)
  multiplier:
    12: dutzend
    1000: k
    1000000: mio
  repeat:
    2: doppel, zweimal, zweimal die
    3: dreimal, dreimal die
  fraction:
    15: viertel
    30: halbe(|n|s|r), einhalb
    90: anderthalb, eineinhalb
  point: komma, punkt
  minus: minus
  dash: strich, bindestrich, dann
  dollars:
    1: dollar, $
    2: euro(|s), €
    3: franken
  cents: cent(|s), rappen, ¢
  month:
    1: jänner
    2: feber
    6: juno
    7: julei
  # After a weekday, "Morgen" is the morning, and not tomorrow.
  weekday:
    0: sonntagmorgen, sonntag morgen
    1: montagmorgen, montag morgen
    2: dienstagmorgen, dienstag morgen
    3: mittwochmorgen, mittwoch morgen
    4: donnerstagmorgen, donnerstag morgen
    5: freitagmorgen, freitag morgen
    6: samstagmorgen, samstag morgen, sonnabend, sonnabend morgen
  relative-day:
    -2: vorgestern
    -1: gestern
    0: heute
    1: morgen
    2: übermorgen
  tonight:
    0: heute morgen
    3: heute nacht
  shift:
    -1: (letzte|vorige|vergangene)(|n|r|s|m)
    0: diese(|n|r|s|m)
    1: (nächste|kommende)(|n|r|s|m)
  day-unit:
    1: tag(|e|en)
    7: woche(|n)
  month-unit:
    1: monat(|e|en|s)
    12: jahr(|e|en|es)
  back: vor
  now: jetzt
  period:
    0: morgens, am morgen, früh, in der früh, vormittag(|s), am vormittag
    1: mittags, nachmittag(|s), am nachmittag
    2: abend(|s), am abend
    3: nacht(|s), in der nacht
  named-hour:
    0: mitternacht
    12: mittag
  hour-mark: uhr, h
  hours: stunde(|n)
  minutes: minute(|n), min
  after: nach
  until: bis
  half-to:
    15: dreiviertel, drei viertel
    30: halb
  about: gegen, etwa, ungefähr, circa, ca
  also: und
  at: um
  either: oder
  from: ab, von, zwischen, seit
  in: in, im
  of: des
  on: am
  the: der, die, das, den, dem
  negation: nicht, kein(|e|en), außer, nie
  correction: nein, nee, entschuldigung, halt, falsch

articles: ein, eine, einen, einer, einem, eines
need-no-count: hundert, tausend
counted: person(|en), leute, karte(|n), stück
percent: prozent, %

# A caller may end keypad input with the # key.
harmless:
  any: der,#, die, das, den, dem, des, ein, eine, einen, und, am, um, im, in, für, zum, ist, sind, war, wäre, wären, lautet,
    es, ich, wir, mir, mich, mein, meine, meinen, sie, bin, habe, hätte, möchte, würde, will, brauche, nehme, geben,
    gern, gerne, hallo, genau, natürlich, dann, mal, sagte, gesagt, glaube, denke, passt, (ist|wäre) gut, diese(|n|r|s)
  code: nummer, postleitzahl, plz, konto, kontonummer, karte, kartennummer, telefonnummer, handynummer, kundennummer,
    bestellnummer, pin, code, name, nachname, adresse, +
  quantity: betrag, summe, anzahl, insgesamt, zahlen, bezahlen, überweisen, tisch, reservieren, person(|en), leute,
    karte(|n), stück, jahre alt, prozent, %, grad, °
  moment: datum, geburtsdatum, geburtstag, geboren, wurde, termin, tisch, reservieren, kommen, liebsten
  choice: mit, zu, zur, über, wegen, sprechen, frage, hilfe, abteilung, suche, geht
never-harmless: aber, mehr, weniger, als, ohne, fast, unter, mindestens, höchstens, spätestens, frühestens, vielleicht, wenn, paar,
  übernächste(|n|r|s), vorletzte(|n|r|s)
contrasts: aber, sondern

spoken-forms:
  decimal mark: komma, punkt
  minus sign: minus
  before cents: und
  $: dollar
  €: euro
  ¢: cent
  '%': prozent
  '&': und
  '@': at, ät
  +: plus
  °: grad
  .: punkt
  _: unterstrich
  '-': bindestrich, minus, strich
  /: schrägstrich
  dr: doktor
  hr: herr
  fr: frau
  nr: nummer
  str: straße
  z.b: zum beispiel
  ca: circa, zirka
  km: kilometer
  kg: kilo, kilogramm

lists:
  translated-kinds: people personen leute gäste, adults erwachsene erwachsener, children kinder kind,
    nights nächte nacht, rooms zimmer
  plain-yes: ja, jawohl, jo, jep, jup, das stimmt, das ist (richtig|korrekt)
  assent: genau, richtig, korrekt, stimmt, klar, natürlich, sicher, gern, gerne, gut, okay, ok, in ordnung, einverstanden,
    passt, perfekt, selbstverständlich, auf jeden fall, alles klar, exakt, absolut, mhm, doch
  plain-no: nein, nee, ne, nö, falsch, negativ, keinesfalls, auf keinen fall, das stimmt nicht
  denial: nicht, nie, niemals
  doubt: vielleicht, eventuell, aber, außer, fast, wenn, moment, jein, weiß nicht, weiß ich nicht, nicht sicher,
    keine ahnung, nicht falsch, nicht schlecht, na ja, warum nicht, ist das,
    ist es (richtig|korrekt|gut|okay|ok|in ordnung|sicher)
  neutral: äh, ähm, ah, also, bitte, danke, vielen dank, das, es, ist, so, sehr, ganz, ich, bin, glaube, denke, leider,
    überhaupt, gar, lieber, kein problem
  answer-leads: hallo, und, dann, ich (sagte|sage), danke schön
  beside-no: das (ist|war|wäre) alles, das war's, sonst nichts, nichts (mehr|weiter), tschüss, auf wiederhören
  origin-names: von, abfahrt, abflug, quelle
  destination-names: nach, ziel, ankunft
  origin-prepositions: von, vom, ab, aus
  destination-prepositions: nach, zu, zum, zur, auf, aufs, bis
  determiners: de(m|n|r), das, die, mein(|e|em|en|er), unser(|e|em|en|er)
  after-prepositions: äh, ähm
