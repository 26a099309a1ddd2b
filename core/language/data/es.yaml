# Spanish. README.md describes the format, and es.cldr.yaml has the usual number words, months and weekdays.
cardinal-days: true
minutes-after-hour: true

words:
  hesitation: eh, ehh, em, emm, mm, mmm, ah
  filler: por favor, gracias, muchas gracias, pues, bueno, vale, sí
  aside: un (momento|momentito|segundo), a ver, buen(os días|as tardes|as noches), (ese|este) mismo
  multiplier:
    12: docena(|s)
    1000: k
  repeat:
    2: doble
    3: triple
  fraction:
    15: cuarto
    30: medio, media
  point:
    0: coma, punto
    100: con
  minus: menos
  dash: guion, guión, luego
  dollars:
    1: (|de )(dólares|pesos), dólar, peso, $
    2: (|de )euros, euro, €
    3: sol, soles
  cents: céntimo(|s), centavo(|s), ¢
  month:
    9: setiembre, sep
  # Here "mañana" is the morning, and not tomorrow.
  weekday:
    0: domingo de mañana
    1: lunes de mañana
    2: martes de mañana
    3: miércoles de mañana
    4: jueves de mañana
    5: viernes de mañana
    6: sábado de mañana
  relative-day:
    -2: anteayer, antier, antes de ayer
    -1: ayer, anoche
    0: hoy
    1: mañana
    2: pasado mañana
  tonight:
    0: esta mañana
  shift:
    -1: pasad(o|a), últim(o|a)
    0: este, esta
    1: próxim(o|a), que viene, que entra
  day-unit:
    1: día(|s)
    7: semana(|s)
  month-unit:
    1: mes, meses
    12: año(|s)
  back: hace
  now: ahora
  meridiem:
    0: am, a m
    12: pm, p m
  period:
    0: (de|por|en|a) la mañana, (|de la |por la |de )madrugada
    1: (|de la |por la |en la |a la )tarde, del mediodía
    3: (|de la |por la |en la |a la )noche
  named-hour:
    0: medianoche, media noche
    12: mediodía, medio día
  oclock: en punto
  hour-mark:
    0: h, hs
    60: hora(|s)
  minutes: minuto(|s), min
  after: después, después de
  before: antes, antes de
  until: hasta, para (la|las)
  about: (sobre|hacia|como a|a eso de) (la|las), aproximadamente, unos, unas
  also: y
  at: a la, a las, las, es la, al
  either: o, u
  from: desde, entre, a partir (de|del)
  in: en, dentro de
  of: de, del
  the: el, la, el día
  negation: excepto, salvo, nunca, tampoco, ni, no (es|era|son|puedo|quiero)
  correction:
    1: no
    0: perdón, perdona, espera, espere

articles: un, una
need-no-count: mil
ordinal-endings: º, ª, °, er, ro
counted: persona(|s), entrada(|s), billete(|s), boleto(|s)
percent: por ciento, %

# A caller may end keypad input with the # key.
harmless:
  any: el,#, la, los, las, lo, de, del, y, a, al, es, la, a la, a las, es la, en, para, son, era, sería, será, mi, mis, me, yo,
    que, un, una, este, esta, ese, eso, hola, claro, señor, señora, entonces, quiero, quisiera, querría, gustaría,
    necesito, tengo, dame, deme, póngame, dije, digo, he dicho, creo, puede, podría, ser, (está|va|viene) bien
  code: código, postal, número, cuenta, tarjeta, teléfono, móvil, celular, pedido, referencia, cliente, pin, clave,
    nombre, apellido, correo, termina en, luego, +
  quantity: total, importe, cantidad, número, pagar, enviar, transferir, exactamente, somos, seremos, mesa, reserva,
    reservar, persona(|s), entrada(|s), billete(|s), boleto(|s), por ciento, %, grados, °
  moment: dentro de, fecha, nacimiento, nací, nacid(o|a), cumpleaños, cita, reserva, reservar, mesa, prefiero, día, el día, por, para (la|las)
  choice: con, sobre, por, hablar, llamo, pregunta, ayuda, departamento, busco
never-harmless: (al|por lo|más o) menos, menos de, pero, más, sin, casi, mínimo, máximo, otro, otra, quizá, quizás, si, pico, algo
contrasts: pero, sino

spoken-forms:
  decimal mark: coma, punto
  minus sign: menos
  on the hour: en punto, horas
  before cents: con, y
  ':': y
  $: dólar(|es), peso(|s)
  €: euro(|s)
  ¢: céntimo(|s), centavo(|s)
  '%': por ciento
  '&': y
  '@': arroba
  +: más
  °: grado(|s)
  .: punto
  _: guion bajo
  '-': guion
  /: barra
  sr: señor
  sra: señora
  dr: doctor
  dra: doctora
  ud: usted
  avda: avenida
  km: kilómetro(|s)
  kg: kilo(|s)

lists:
  translated-kinds: people personas persona, adults adultos adulto, children niños niño,
    nights noches noche, rooms habitaciones habitación
  plain-yes: sí, si, afirmativo, así es, eso es, es correcto
  assent: claro, claro que sí, vale, de acuerdo, correcto, exacto, exactamente, efectivamente, por supuesto, desde luego,
    bien, bueno, perfecto, cierto, verdad, ok, okay, dale, adelante, venga, confirmo, me parece bien, me va bien, ajá
  plain-no: no, negativo, incorrecto, falso, mal, qué va, para nada, de ninguna manera, en absoluto, ni hablar, claro que no,
    no es (correcto|así|eso|cierto|verdad), no está bien, no estoy de acuerdo
  denial: nunca, tampoco
  doubt: quizá(|s), tal vez, a lo mejor, puede ser, depende, pero, casi, espera, espere, un momento, no (|lo )sé,
    no estoy segur(o|a), ni idea, más o menos, no está mal, si (puede|es|no), cómo no, por qué no
  neutral: eh, ah, pues, por favor, gracias, muchas gracias, señor, señora, es, está, eso, muy, todo, creo que, estoy,
    no hay problema, sin problema
  answer-leads: hola, y, entonces, que, (dije|digo|he dicho)
  beside-no: (eso es|es|eso sería) todo, nada más, adiós
  origin-names: origen, salida, desde
  destination-names: destino, llegada, hasta
  origin-prepositions: desde
  destination-prepositions: a, al, hacia, hasta
  determiners: el, la, los, las, mi, nuestr(o|a)
  after-prepositions: eh
