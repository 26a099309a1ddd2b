# English. README.md describes the format, and en.cldr.yaml has the usual number words, months and weekdays.

# Without a region, nothing says how "4/9" is meant. Canada reads it both ways.
conventions: month-likely point
regions:
  month-likely point: CA

words:
  hesitation: uh, uhh, um, umm, uhm, er, erm, ah, hmm, mm
  filler: please, thanks, thank, you, like, well, okay, ok, yes, yeah, it's
  aside: (one|a) (moment|second|sec), just a minute, (that|this|which) one, good (morning|afternoon|evening|day),
    (hold|hang) on, let me (see|check|think|look), let's (see|say|do|try), may i, (all|that's) right, of course,
    thanks a million

  cardinal:
    0: nought, naught
    9: niner
  oh: oh, o
  scale:
    100000: lakh(|s)
    10000000: crore(|s)
  multiplier:
    12: dozen(|s)
    1000: k, grand
    1000000: m, mil, mill, mn
    1000000000: bn
  repeat:
    2: double
    3: triple, treble
    4: quadruple
  fraction:
    0: quarters, thirds, trillion
    15: quarter, ¼
    30: half, ½
    45: ¾
  point: point, dot
  minus: minus, negative
  dash: dash, hyphen, then
  dollars:
    1: dollar(|s), buck(|s), usd, $
    2: euro(|s), eur, €
    3: pound(|s), quid, gbp, £
    4: rupee(|s), ₹
  cents: cent(|s), pence, penny, pennies, p, ¢

  month:
    9: sept
  weekday:
    1: mon
    2: tue, tues
    3: wed
    4: thu, thur, thurs
    5: fri
  relative-day:
    -1: yesterday
    0: today
    1: tomorrow
  tonight:
    3: tonight
  shift:
    -1: last, previous, this past
    0: this, this coming, coming
    1: next
  day-unit:
    1: day(|s)
    7: week(|s)
    14: fortnight
  month-unit:
    1: month(|s)
    12: year(|s)
  ago: ago
  now: now

  meridiem:
    0: am, a m
    12: pm, p m
  period:
    0: morning
    1: afternoon
    2: evening
    3: night
  named-hour:
    0: midnight, mid night
    12: noon, midday, mid day, noontime, noonish
  hour-name:
    1: oneish
    2: twoish
    3: threeish
    4: fourish
    5: fiveish
    6: sixish
    7: sevenish
    8: eightish
    9: nineish
    10: tenish
    11: elevenish
    12: twelveish
  oclock: o'clock, (o|oh) clock
  hours: hour(|s), hr(|s)
  minutes: minute(|s), min(|s)
  past: past
  after: after
  before: before
  until: until, till, til

  a: a, an
  about: about, around, ish, roughly, approximately
  also: and
  at: at
  either: or
  from: from, between
  in: in
  of: of
  on: on
  the: the
  to: to
  negation: not, never, except, cannot, can't, won't, don't, doesn't, didn't, isn't, wasn't, couldn't
  correction:
    0: nope, wait, sorry, wrong
    2: no

ordinal-endings: st, nd, rd, th

homophones:
  1: won
  2: to, too
  3: tree, free
  4: for, fore
  6: sex, sicks
  8: ate
ordinal-homophones:
  4: forth
counted: people, person(|s), guest(|s), ticket(|s), seat(|s), item(|s)
percent: percent, per cent, %
endings: (ends|ending) (in|with), last (four|4) (digits|are|is)

# A caller may end keypad input with the # key.
harmless:
  any: a,#, an, the, and, of, at, in, on, to, for, oh, so, just, then, sure, yep, yup, alright, hi, hello, hey, sir, ma'am,
    i, i'm, i'd, i'll, i've, me, my, mine, we, we'd, we'll, we're, we've, us, our, your, it, it'd, it'll, that, that's,
    that'd, that'll, this, here, here's, there, is, are, am, was, be, would, will, should, can, could, may, do, have, has,
    got, get, gonna, want, wanna, need, give, make, take, put, use, go with, let's, say, said, again, actually, course,
    i (think|believe|said|guess|have|mean), (thank you|thanks) (very|so) much, thanks a lot, cheers,
    (is|be|that's|it's|sounds) (good|fine|great|perfect), works, (is|that's) correct
  code: zip, zipcode, code, post, postal, postcode, number, numbers, digits, account, card, credit, debit, pin, phone,
    telephone, mobile, cell, home, extension, order, reference, confirmation, booking, member, membership, customer,
    policy, ticket, tracking, id, security, verification, social, routing, area code, live, reach, call, reads,
    name, surname, (first|last|family) name, spelled, spelt, email, e mail, address, +
  quantity: number, amount, total, exactly, only, pay, payment, send, transfer, deposit, withdraw, order, book, reserve,
    (table|reservation|booking|room) for, party, people, person, persons, guest(|s), ticket(|s), seat(|s), item(|s),
    party of, them, those, (years|year) old, age, percent, per cent, %, degrees, °, costs
  moment: date, time, born, birth, birthday, birthdate, dob, appointment, book, booking, schedule, reschedule, reserve,
    reservation, table, come, prefer, try, (how|what) about, (i'm|am|we're|are) (available|free), sharp, exactly,
    (move|change|reschedule) it (to|for), (appointment|it|table|booking|reservation) for, party of
  yes-no: very, quite, really
  choice: about, with, some, speak, talk, help, calling, call, question, looking, connect, transfer, department, order,
    try, prefer, someone, somebody, regarding

# No training log can show these to be harmless.
never-harmless: but, than, more, less, fewer, least, most, over, under, above, below, almost, nearly, up, by, since,
  without, instead, besides, unless, if, plus, times, few, several, something, maybe, other, another,
  (thanks|thank you) for, (that's|that is|that'll be|that will be) it for, (i'm|i am) (|still )here,
  (is|was) it, do i

# After a value, these take it back.
retractions: actually, instead, meant, mistake(|n|s), misheard, misread, misspoke, typo, oops, whoops, correction, redo,
  undo, scratch, scrap, erase, forget, ignore, disregard, nevermind, mean, make, change, switch, rather, thought, hang
# Before a value, these take it away.
removals: cancel, remove, delete, drop, skip, scratch, forget, ignore, non, longer, replace, avoid, hate, dislike,
  allergic
# For labels: how a transcriber may write out what a recognizer abbreviates, or the reverse.
exclusions: busy, away, unavailable, old, former, previous, used, via, layover, stopover
excesses: too
contrasts: but, however

spoken-forms:
  decimal mark: point, dot
  minus sign: minus, negative
  on the hour: o'clock, hundred
  before cents: and
  $: dollar(|s), buck(|s)
  £: pound(|s), quid
  €: euro(|s)
  ¥: yen, yuan
  ₹: rupee(|s)
  ¢: cent(|s), pence
  '%': percent, per cent
  '&': and
  '@': at
  '#': number, hash, pound, hashtag
  '*': star, asterisk, times
  +: plus
  '=': equals
  °: degree(|s)
  .: dot, period
  _: underscore
  '-': dash, hyphen, to
  /: slash, over, per
  ½: and a half, (a|one) half, half
  1/2: and a half, (a|one) half, half
  1/3: (a|one) third
  2/3: two thirds
  1/4: (a|one) quarter, quarter
  3/4: three quarters
  60s: sixties
  70s: seventies
  80s: eighties
  90s: nineties
  ok: okay, o k
  o.k: okay, ok, o k
  alright: all right
  percent: per cent
  am: a m
  pm: p m
  dr: doctor, drive
  mr: mister
  mrs: missus, misses
  ms: miss, miz
  prof: professor
  jr: junior
  sr: senior
  st: saint, street
  mt: mount
  ft: foot, feet, fort
  ave: avenue
  rd: road
  blvd: boulevard
  ln: lane
  hwy: highway
  apt: apartment
  dept: department
  co: company
  corp: corporation
  inc: incorporated
  ltd: limited
  vs: versus
  etc: et cetera, etcetera
  approx: approximately
  k: thousand
  bn: billion
  km: kilomet(er|re)(|s)
  cm: centimet(er|re)(|s)
  kg: kilo(|gram)(|s)
  mg: milligram(|s)
  mcg: microgram(|s)
  ml: millilit(er|re)(|s)
  lb: pound(|s)
  lbs: pounds
  oz: ounce(|s)
  mph: miles (per|an) hour
  hr: hour(|s)
  hrs: hours
  min: minute(|s)
  mins: minutes
  jan: january
  feb: february
  aug: august
  sept: september
  oct: october
  nov: november
  dec: december

letters:
  a: a, ay
  b: b, be, bee
  c: c, see, sea, cee
  d: d, dee
  e: e, ee
  f: f, ef, eff
  g: g, gee
  h: h, aitch
  i: i, eye
  j: j, jay
  k: k, kay
  l: l, el, ell
  m: m, em
  n: n, en
  o: o, oh
  p: p, pea, pee
  q: q, cue, queue
  r: r, are, ar
  s: s, es, ess
  t: t, tea, tee
  u: u, you
  v: v, vee
  w: w
  x: x, ex
  y: y, why
  z: z, zee, zed

lists:
  # Yes and no. Assent is a yes, and a denial a no, only among neutral words. Doubt rules out a yes.
  plain-yes: yes, yeah, yea, yep, yup, yah, yeh, ya, affirmative, (that's|that is) (right|correct)
  assent: right, correct, sure, sure thing, okay, ok, all right, alright, fine, good, great, perfect, true, exactly,
    absolutely, definitely, certainly, indeed, of course, go ahead, go for it, do it, sounds (good|great|right|fine),
    you (got it|bet), i (do|am|did|have|would|will), it is, it was, please do, uh huh, mm hmm, mhm, aye, works, that'll do,
    that will do, agree, agreed, confirm, confirmed, accept, by all means, spot on, roger, that's it, that's the one,
    (you're|you are) (right|correct),
    that's all right, totally, precisely, naturally, for sure, right on, i (think|believe) so, i'd (love|like) (to|that)
  yes-or-polite-no: (that's|it's|that is) (okay|ok|alright|all right) (thanks|thank you), all good
  plain-no: no, nope, nah, naw, nay, negative, wrong, incorrect, false, no way, uh uh, nuh uh, disagree, decline,
    by no means, (i'd|i would) rather not, not yet
  denial: not, never, don't, doesn't, didn't, isn't, wasn't, aren't, ain't, can't, cannot, won't, wouldn't, haven't,
    (doesn't|won't|does not|will not) work
  doubt: maybe, perhaps, probably, possibly, almost, nearly, partly, but, except, unless, if, wait, (hold|hang) on, cancel,
    stop, unsure, not (|so |quite |really )sure, not certain, (don't|not) (know|disagree), dunno, no (idea|clue|one),
    don't mind, not bad, (not|isn't|nothing|nothing's) wrong, not incorrect,
    (is|was|isn't|wasn't) (that|it|this), correct (that|it), yeah right,
    i'm (good|fine|okay|ok|alright|all right), i am (good|fine), (can't|cannot|couldn't) agree more,
    (can't|cannot) (confirm|say|tell|remember), (can|could|would) you, can i
  neutral: uh, mm, hmm, oh, well, please, thanks, thank you, sir, ma'am, that, that's, it, it's, this, is, i, i'm, so, very,
    quite, really, think, at all, no (problem|worries|doubt), why not, (for|to|with|by) me, sounds, looks, would be,
    will be, afraid, sorry, believe
  # What may lead up to a plain yes or no, and what agrees only with a no.
  answer-leads: hi, hello, hey, and, then, just, actually, again, a, i (said|say|mean), (i'd|i would|i'll|let's) say,
    (my|the) answer is, that was, (that'd|that would|that'll) be, you're, you are, cheers, thanks a lot,
    (thank you|thanks) (very|so) much
  beside-no: (that's|that is|that'll be|that will be|that'd be|that would be) (all|everything), nothing (else|more),
    (i'm|i am|we're|we are) (done|all set), for (now|today), bye, goodbye
  # Checks: the turns after a value. Small talk leaves it standing, and so does a new subject in known words. No subject
  # word may be a value or go back on one.
  small-talk: hi, hello, hey, and, also, then, now, cheers, bye, goodbye, good (morning|afternoon|evening),
    (thank you|thanks) (very|so) much, thanks a lot, (that's|that is|that'll be|that will be) (all|everything),
    (i'm|i am) (still |)here, you too, have a (good|nice|great) day, take your time, got it, cool, lovely, wonderful,
    awesome, (one|just a) (moment|second)
  new-subjects: (i'd like|i would like|i want|i need|i'm calling) to (book|order|pay|buy|schedule|reserve|renew|track),
    (i'd like|i would like|i want|i need|i'm calling) to (know|ask about|check my|check on|make a payment),
    (i'd like|i would like|i want|i need|i'm calling) to make (an appointment|a booking|a reservation),
    (i'd like|i would like|i want|i need) (an appointment|a table|a refund|a quote), (i'm|i am) (looking for|calling about),
    (can|could) (i|you) (book|order|pay|schedule|reserve|track), (can|could) you (tell me|check my|look up),
    (what's|what is|what are) (my|your|the), what (time|day|days|kind of|type of), when (is|are|do|does|will|can),
    where (is|are|can), where's, how (much|long|late|soon|far), do you (offer|sell|deliver|take|accept|have a|have any),
    are you open, (is|are) there (a|an|any)
  subject-words: a, an, the, my, your, you, i, me, we, it, is, are, be, do, does, can, will, have, has, that, for, to, in,
    on, at, of, with, and, about, some, any, there, please, thanks, thank you, i (want|need), i'd like, i would like,
    looking for, find, get, take(|s), serve(|s), serving, open(|s), close(|s), cost(|s), arrive(|s), deliver(|y), ship(|ping),
    pay, payment, due, owe, balance, bill, billing, account, statement, order, package, status, price(|s), price range,
    fee(|s), rate(|s), hours, opening hours, location, store, shop, branch, restaurant, hotel, food, menu, table, room,
    ticket(|s), flight, appointment, booking, reservation, prescription, refund, service(|s), parking, available,
    ready, located, insurance, (part|side) of town
  # What may stand beside a name, or beside another short answer.
  name-openings: my (first |last |full |)name is, my name's, my surname is
  answer-words: oh, well, so, okay, ok, sure, hi, hello, it's, it is, i'm, i am, this is, please, thanks, thank you,
    (that's |it's |)(spelled|spelt), double
  second-thoughts: i mean, error, uh oh, mm mm, my bad, changed, fix, update, never mind, go back, anyway,
    start (over|again), old, previous, different, moved, expired, digit(|s), (ends|ending|starts|begins) (in|with),
    (i|you) (gave|said|told|heard), afraid, again, (i'd|i would) (like|love) to correct
  # An origin and a destination: the parts of their slots' names, and the words before their values.
  origin-names: fromloc, origin, source, src, depart, departure, departing, pickup, sender, payer
  destination-names: toloc, destination, dest, dst, target, arrive, arrival, arriving, dropoff, recipient, payee
  start-names: from, start, begin, checkin
  end-names: to, end, until, checkout
  origin-prepositions: from, out, leave, leaving, depart, departing, departure, origin, source, pickup
  destination-prepositions: to, into, onto, toward(|s), arrive, arriving, arrival, destination, dropoff
  placing-verbs: put, deposit, place
  determiners: the, a, an, my, our, your, his, her, their
  after-prepositions: is, in, at, of, city, airport, station, account, um, uh, er, erm
  # The words of one entry name the same kind of number.
  kinds-of-code: zip zipcode post postal postcode, phone telephone mobile cell tel callback caller contact, account acct iban,
    card credit debit cc, pin, order, social ssn, routing, tracking, policy, member membership customer account acct,
    booking confirmation reference order ticket
  before-owners: on, for, of, with
  amount-names: amount, amt, total, sum, price, cost, fee, payment, balance, quantity, qty
  # What else a number or a day may stand for. A word in two entries names a kind within a kind.
  kinds-of-value: amount amt total sum price cost fee pay payment balance budget pounds, time hour, date day,
    people person persons party guest guests passenger passengers pax travelers travellers diners seats tickets,
    adult adults, child children kid kids, infant infants baby babies, senior seniors, room rooms, bed beds,
    bedroom bedrooms, bath baths bathroom bathrooms, bag bags luggage suitcase suitcases, star stars rating,
    duration length term minutes hours days nights night weeks months years, minutes, hours, nights night days, weeks,
    months, years, age aged old years year, weight weigh weighs kilos kilograms kg pounds lb lbs, kilos kilograms kg,
    pounds lb lbs, temperature degrees,
    dose dosage strength mg milligrams ml milliliters mcg micrograms, mg milligrams, ml milliliters, mcg micrograms,
    flight, seat, gate, terminal, floor,
    apartment apt suite
  kinds-of-day: depart departure departing leave leaving outbound checkout, return returning back dropoff, pickup,
    arrive arrival arriving checkin, birth born dob bday birthday birthdate, expiry expiration expires exp
  fixed-days: birth, expiry
  own-names: customername, callername, patientname, guestname, fullname, firstname, lastname, surname
  before-ages: i'm, am, he's, she's
  past-verbs: was, were, did, had, paid, happened, bought, sent, came, went, arrived, ordered, received
  past-names: last, previous, past, paid, purchase, purchased, incident, accident, loss, onset, charge, transaction
  event-names: appointment, booking, reservation, visit, delivery, pickup, dropoff, departure, arrival, return
  # The word that a slot's name has, the verb and its particle.
  particle-verbs: pickup (pick|picking|picked) up, dropoff (drop|dropping|dropped) off
  general-names: number, num, no, nr, n, count, size, of, id, code, value, quantity, qty, entry, input, instance,
    datetime, when, digits, user, my, the
  count-names: quantity, qty, count
  measures: amount, duration, weight, temperature, dose
  after-labels: is, are, was, will, would, should, be, it's, that's, with, out, from, about, around
  before-codes: ending, ends, number, code, digits
  # The parts of a person's name, in the order in which they are said. Two words may be written as one.
  parts-of-name: firstname givenname forename fname, middlename, lastname familyname surname lname
  # What a caller may ask for any value with, if its slot has no type.
  request-words: find, search, show, tell, book, booking, reserve, reservation, schedule, appointment, buy, choose, pick,
    select, go, going, fly, travel, send, ship, deliver, love, see, one, spelled, spelt,
    he's, she's, they're, he, she, they, his, her, their, look, place, where, which, does, very, good, great, nice
  # Search: what comes before and after a name, and the words that names write in several ways.
  request-openings: please, i want, i need, id like, i would like, im looking for, i am looking for, looking for,
    can i have, can i get, can you find, give me, get me, find me, connect me to, the number for, the number of,
    the phone number for, the phone number of, the address of, no i said, i said
  request-closings: please, thanks, thank you
  hesitations-in-names: er, erm, ah, mm
  same-in-names: st saint, st street, dr doctor, dr drive, mt mount, ft fort, mr mister, jr junior, ave avenue, rd road,
    co company, corp corporation, inc incorporated, ltd limited, bros brothers, ctr center centre, dept department,
    univ university, intl international, natl national, assn association, svc service, bbq barbecue barbeque, n and,
    u you, r are, ok okay, 0 oh, 1 won, 2 to too, 4 for, 8 ate
