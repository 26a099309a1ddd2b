# French. README.md describes the format, and fr.cldr.yaml has the usual number words, months and weekdays.
cardinal-days: true
minutes-after-hour: true
elisions: c, d, j, l, m, n, qu, s, jusqu

words:
  hesitation: euh, heu, hum, hmm, mm, ah, bah, ben
  filler: s'il (vous|te) plaît, merci, merci beaucoup, alors, oui, ouais, voilà, d'accord, ok
  aside: un (instant|moment), une seconde, bonne (journée|soirée)
  cardinal:
    7: sept
    70: septante
    71: septante et un
    80: huitante, octante, quatre vingt
    81: huitante et un
    90: nonante
    91: nonante et un
  scale:
    1000: mil
  multiplier:
    12: douzaine(|s)
    1000: k
  repeat:
    2: double
    3: triple
  fraction:
    15: quart
    30: demi, demie
    45: trois quarts
  point: virgule, point
  minus: moins
  dash: tiret, puis
  dollars:
    1: (|de )dollars, dollar, $
    2: (|d')euros, euro, balles, €
    3: franc(|s)
  cents: centime(|s), sous, ¢
  relative-day:
    -2: avant-hier
    -1: hier
    0: aujourd'hui
    1: demain
    2: après-demain
  shift:
    -1: dernier, dernière, passé(|e)
    0: ce, cet, cette
    1: prochain(|e)
  day-unit:
    1: jour(|s)
    7: semaine(|s)
  month-unit:
    1: mois
    12: an(|s), année(|s)
  back: il y a
  now: maintenant
  period:
    0: (|du |le |au )matin, matinée
    1: (|de l'|l'|dans l')après-midi
    2: (|du |le |au )soir, soirée
    3: (|de la |la )nuit
  named-hour:
    0: minuit
    12: midi
  oclock: pile, précises
  hour-mark:
    60: heure(|s), h
  minutes: minute(|s), min
  after: après
  before: avant
  until: jusqu'(à|au)
  about: vers, environ
  also: et
  at: à
  either: ou
  from: dès, depuis, entre, à partir (de|du)
  in: dans, en
  of: de, du, d
  the: le, la, l, au
  negation: pas, sauf, jamais, ni
  correction: non, pardon, attendez, attends

take-units: septante, huitante, octante, nonante
articles: un, une
need-no-count: cent, mille, mil
ordinal-endings: er, re, ère, ème, ième
homophones:
  5: saint
  7: cet, cette
  20: vin
counted: personne(|s), billet(|s), place(|s)
percent: pour cent, %

# A caller may end keypad input with the # key.
harmless:
  any: le,#, la, l, les, de, du, d, des, et, à, au, en, dans, pour, un, une, ce, cet, cette, ça, c, est, était, sera, serait,
    fait, mon, ma, mes, je, j, me, m, moi, nous, on, vous, il, ai, a, suis, que, qu, bonjour, bonsoir, monsieur, madame,
    bon, donc, bien sûr, voudrais, veux, aimerais, souhaite, faut, prends, donnez, dit, crois, pense, convient, va
  code: code, postal, numéro, compte, carte, téléphone, portable, commande, référence, client, dossier, nom, adresse,
    puis, +
  quantity: total, montant, nombre, payer, envoyer, virer, exactement, sommes, serons, table, réservation, réserver,
    personne(|s), billet(|s), place(|s), pour cent, %, degrés, °
  moment: date, naissance, né(|e), anniversaire, rendez, réservation, réserver, table, préfère
  choice: avec, sur, parler, appelle, question, aide, service, cherche, concernant
never-harmless: (au|du|plus ou) moins, moins (de|que), mais, plus, sans, presque, minimum, maximum, autre, peut, si, quelques, ne, n
contrasts: mais

spoken-forms:
  decimal mark: virgule, point
  minus sign: moins
  on the hour: heure(|s)
  before cents: et
  ':': heure(|s)
  h: heure(|s)
  $: dollar(|s)
  €: euro(|s)
  ¢: centime(|s)
  '%': pour cent, pourcent
  '&': et
  '@': arobase
  +: plus
  °: degré(|s)
  .: point
  _: tiret bas, underscore
  '-': tiret
  /: slash
  m: monsieur, mètre(|s)
  mme: madame
  dr: docteur
  st: saint
  bd: boulevard
  km: kilomètre(|s)
  kg: kilo(|s)

lists:
  translated-kinds: people personnes personne, adults adultes adulte, children enfants enfant,
    nights nuits nuit, rooms chambres chambre
  plain-yes: oui, ouais, ouaip, affirmatif, c'est (ça|cela|exact|correct), c'est bien (ça|cela)
  assent: si, d'accord, ok, okay, exact, exactement, correct, tout à fait, absolument, bien sûr, effectivement, en effet,
    parfait, bien, bon, vrai, ça, voilà, entendu, volontiers, ça marche, ça me va, ça me convient, allez-y, je confirme,
    mais oui
  plain-no: non, nan, négatif, faux, incorrect, pas du tout, pas question
  denial: pas, jamais
  doubt: peut-être, mais, sauf, presque, attendez, ça dépend, (je|je ne) sais pas, pas sûr(|e), pas certain(|e), aucune idée,
    pas mal, pas faux, pourquoi pas, est-ce
  neutral: euh, ah, ben, bah, alors, merci, merci beaucoup, s'il (vous|te) plaît, monsieur, madame, c'est, ce n'est, très,
    je, ne, suis, crois, pense, que, pas de (problème|souci)
  answer-leads: bonjour, bonsoir, et, donc, j'ai dit
  beside-no: (c'est|ce sera|ça sera) tout, rien d'autre, au revoir
  origin-names: origine, départ
  destination-names: arrivée, arrivee
  origin-prepositions: depuis
  destination-prepositions: à, au, vers, pour, sur, jusqu'à, jusqu'au
  determiners: le, la, les, mon, ma, notre
  after-prepositions: compte, euh
