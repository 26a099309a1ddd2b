# Polish. README.md describes the format, and pl.cldr.yaml has the cardinal numbers, months and weekdays.
minutes-after-hour: true

words:
  hesitation: yy, yyy, ee, eee, em, hm, hmm, mm
  filler: proszę, poproszę, dziękuję, dzięki, tak, no, dobrze, okej, ok, się, sie
  aside: chwileczkę, chwila, moment, dzień dobry, dobry wieczór
  # CLDR has no Polish ordinals. Days and years are masculine, and hours are feminine.
  ordinal:
    1: pierwsz(y|ego|ym)
    2: drug(i|iego|im)
    3: trzec(i|iego|im)
    4: czwart(y|ego|ym)
    5: piąt(y|ego|ym)
    6: szóst(y|ego|ym)
    7: siódm(y|ego|ym)
    8: ósm(y|ego|ym)
    9: dziewiąt(y|ego|ym)
    10: dziesiąt(y|ego|ym)
    11: jedenast(y|ego|ym)
    12: dwunast(y|ego|ym)
    13: trzynast(y|ego|ym)
    14: czternast(y|ego|ym)
    15: piętnast(y|ego|ym)
    16: szesnast(y|ego|ym)
    17: siedemnast(y|ego|ym)
    18: osiemnast(y|ego|ym)
    19: dziewiętnast(y|ego|ym)
    20: dwudziest(y|ego|ym)
    30: trzydziest(y|ego|ym)
    40: czterdziest(y|ego|ym)
    50: pięćdziesiąt(y|ego|ym)
    60: sześćdziesiąt(y|ego|ym)
    70: siedemdziesiąt(y|ego|ym)
    80: osiemdziesiąt(y|ego|ym)
    90: dziewięćdziesiąt(y|ego|ym)
    2000: dwutysięczn(y|ego|ym)
  hour-name:
    1: pierwsz(a|ej|ą)
    2: drug(a|iej|ą)
    3: trzeci(a|ej|ą)
    4: czwart(a|ej|ą)
    5: piąt(a|ej|ą)
    6: szóst(a|ej|ą)
    7: siódm(a|ej|ą)
    8: ósm(a|ej|ą)
    9: dziewiąt(a|ej|ą)
    10: dziesiąt(a|ej|ą)
    11: jedenast(a|ej|ą)
    12: dwunast(a|ej|ą)
    13: trzynast(a|ej|ą)
    14: czternast(a|ej|ą)
    15: piętnast(a|ej|ą)
    16: szesnast(a|ej|ą)
    17: siedemnast(a|ej|ą)
    18: osiemnast(a|ej|ą)
    19: dziewiętnast(a|ej|ą)
    20: dwudziest(a|ej|ą)
    21: dwudziest(a|ej|ą) pierwsz(a|ej|ą)
    22: dwudziest(a|ej|ą) drug(a|iej|ą)
    23: dwudziest(a|ej|ą) trzeci(a|ej|ą)
  multiplier:
    12: tuzin(|y|ów)
    1000: tys, k
    1000000: mln
  repeat:
    2: podwójn(e|a), dwa razy
    3: potrójn(e|a), trzy razy
  fraction:
    15: kwadrans, ćwierć
    30: pół
    90: półtora, półtorej
  point: przecinek, kropka
  minus: minus
  dash: myślnik, kreska, potem
  dollars:
    1: dolar(|y|ów), $
    2: euro, €
    3: złot(y|e|ych), zł, pln
  cents: grosz(|e|y), gr, cent(|y|ów), ¢
  # Recognizers sometimes write the English name.
  month:
    1: styczniu, january
    2: lutym, february
    3: marcu, march
    4: kwietniu, april
    5: maju, may
    6: czerwcu, june
    7: lipcu, july
    8: sierpniu, august
    9: wrześniu, september
    10: październiku, october
    11: listopadzie, november
    12: grudniu, december
  weekday:
    0: niedziel(ę|i)
    1: poniedziałku
    2: wtorku
    3: środ(ę|y)
    4: czwartku
    5: piątku
    6: sobot(ę|y)
  relative-day:
    -2: przedwczoraj
    -1: wczoraj
    0: dziś, dzisiaj
    1: jutro
    2: pojutrze
  shift:
    -1: (zeszł|ubiegł)(y|a|ą|ym|ego|ej), ostatni(|a|ą|m|ego)
    0: ten, ta, tę, tym, tego, tej, najbliższ(y|a|ą)
    1: (przyszł|następn)(y|a|ą|ym|ego|ej)
  day-unit:
    1: dzień, dni, dnia
    7: tydzień, tygodni(|a|e|u)
  month-unit:
    1: miesiąc(|a|e|u), miesięcy
    12: rok(|u), r, lat(|a)
  ago: temu
  now: teraz
  period:
    0: rano, nad ranem, przed południem
    1: po południu, popołudniu
    2: wieczór, wieczorem
    3: w nocy, nocą
  named-hour:
    0: północ(|y)
    12: południe
  hours: godzin(|y|ę)
  minutes: minut(|y|ę)
  after: po
  before: przed
  until: do
  half-to:
    30: wpół do, w pół do
  about: około, koło, mniej więcej
  also: i
  at: o, (o godzinie|na godzinę), godzina, godzinie, godz
  either: lub, albo, czy
  from: od, między
  in: w, we, za
  on: na
  negation: oprócz, poza, nigdy, ani, (to nie|tylko nie), nie (mogę|chcę|jest)
  correction:
    1: nie
    0: przepraszam, źle

take-units: dwudziest(y|ego|ym), trzydziest(y|ego|ym), czterdziest(y|ego|ym), pięćdziesiąt(y|ego|ym), sześćdziesiąt(y|ego|ym), siedemdziesiąt(y|ego|ym), osiemdziesiąt(y|ego|ym), dziewięćdziesiąt(y|ego|ym)
need-no-count: tysiąc(|a|u|owi|em), milion, dzień, tydzień, miesiąc, rok, godzinę, minutę
ordinal-endings: go, ego, ty, szy, gi, ci, my
counted: osob(a|y|ę), osób, bilet(|y|ów), sztuk(|a|i)
percent: procent, %

# A caller may end keypad input with the # key.
harmless:
  any: to,#, jest, są, będzie, był(|a|o), w, we, na, o, i, a, dla, za, mój, moja, moje, moją, mojego, ja, mi, mnie, mam, ten, ta,
    tę, więc, halo, oczywiście, jasne, pan, pani, chcę, chciał(|a)bym, potrzebuję, wezmę, mówił(em|am), myślę, że, może być,
    pasuje
  code: numer, kod, pocztowy, konta, karty, telefonu, zamówienia, klienta, pin, pesel, imię, nazwisko, nazywam, się, adres,
    potem, +
  quantity: kwota, suma, razem, dokładnie, zapłacić, przelać, wysłać, stolik, nas, osob(a|y|ę), osób, bilet(|y|ów),
    sztuk(|a|i), procent, %, stopni(|e), °
  moment: data, datę, urodzenia, urodzin(|y), urodził(em|am), się, urodzon(y|a), dnia, termin, wizyt(a|ę), stolik,
    najlepiej, (o godzinie|na godzinę), godzina, godzinie
  choice: z, ze, do, sprawie, rozmawiać, porozmawiać, pytanie, pomoc, dział, działem, szukam, dzwonię
never-harmless: ale, ponad, więcej, mniej, niż, bez, prawie, najmniej, najwyżej, chyba, może, jeśli, kilka, inny
contrasts: ale

spoken-forms:
  decimal mark: przecinek, kropka
  minus sign: minus
  before cents: i
  $: dolar(|y|ów)
  €: euro
  zł: złot(y|e|ych)
  gr: grosz(|e|y)
  ¢: cent(|y|ów)
  '%': procent
  '&': i
  '@': małpa
  +: plus
  °: stopni(|e)
  .: kropka
  _: podkreślnik
  '-': myślnik
  /: ukośnik, przez
  dr: doktor
  ul: ulic(a|y)
  nr: numer
  r: rok(|u)
  godz: godzin(a|ie)
  np: na przykład
  km: kilometr(|y|ów)
  kg: kilogram(|y|ów)

lists:
  translated-kinds: people osoby osób osoba, adults dorosłych dorosłe, children dzieci dziecko,
    nights noce nocy, rooms pokoje pokoi pokój
  plain-yes: tak, owszem, zgadza się, potwierdzam, to prawda
  assent: dobrze, dobra, zgoda, jasne, oczywiście, pewnie, dokładnie, właśnie, prawda, racja, poprawnie, okej, ok, okay,
    w porządku, zgadzam się, pasuje, może być, mhm, aha
  plain-no: nie, nieprawda, źle, błąd, błędnie, niepoprawnie, nie zgadza się, nie potwierdzam, nie tak, nie zgadzam się,
    nie pasuje, w żadnym wypadku
  denial: nigdy
  doubt: może, chyba, raczej, ale, prawie, jeśli, chwileczkę, zależy, nie wiem, nie jestem pew(ien|na|ny), nie pamiętam,
    nie rozumiem, czemu nie, dlaczego nie, czy
  neutral: yyy, no, proszę, poproszę, dziękuję, dzięki, bardzo, to, jest, wszystko, się, niestety, nie ma (problemu|sprawy)
  answer-leads: halo, i, a, więc, myślę, że, mówił(em|am)
  beside-no: nic więcej, do widzenia
  origin-names: skąd, skad, wyjazd
  destination-names: dokąd, dokad, cel
  origin-prepositions: z, ze, od
  destination-prepositions: do, na
  determiners: mojego, mojej, moje, mój
  after-prepositions: konta, konto, yyy
