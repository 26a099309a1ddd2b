// Made by scripts/english_words.py from SCOWL. The words are under the terms in LICENSE.scowl.
R"(
aachen aardvark aaron aback abacus abacuses abandon abandoned abandoning abandonment abandons abash abashed abashes
abashing abate abated abates abating abbas abbasid abbey abbeys abbot abbots abbreviate abbreviated abbreviates
abbreviating abbreviation abbreviations abdicate abdicated abdicates abdicating abdication abdications abdomen abdomens
abdominal abduct abducted abducting abduction abductions abducts abel abelard aberdeen aberration aberrations abet abets
abetted abetting abhor abhorred abhorrence abhorrent abhorring abhors abide abides abiding abidjan abigail abilene
abilities ability abject ablaze able abler ablest ably abnormal abnormalities abnormality abnormally aboard abode abodes
abolish abolished abolishes abolishing abolition abolitionist abolitionists abominable abomination aboriginal
aboriginals aborigine aborigines abort aborted aborting abortion abortions abortive aborts abound abounded abounding
abounds about above aboveboard abraham abrasive abrasively abrasives abreast abridge abridged abridgement abridgements
abridges abridging abridgment abridgments abroad abrupt abrupter abruptest abruptly abruptness absalom abscess abscessed
abscesses abscessing abscond absconded absconding absconds absence absences absent absented absentee absenteeism
absentees absenting absently absents absolute absolutely absolutes absolutest absolve absolved absolves absolving absorb
absorbed absorbent absorbents absorbing absorbs absorption abstain abstained abstaining abstains abstention abstentions
abstinence abstinent abstract abstracted abstracting abstraction abstractions abstracts abstruse absurd absurder
absurdest absurdities absurdity absurdly abuja abundance abundances abundant abundantly abuse abused abuser abusers
abuses abusing abusive abysmal abysmally abyss abysses abyssinia abyssinian academic academically academics academies
academy acadia acapulco accede acceded accedes acceding accelerate accelerated accelerates accelerating acceleration
accelerations accelerator accelerators accent accented accenting accents accentuate accentuated accentuates accentuating
accept acceptability acceptable acceptably acceptance acceptances accepted accepting accepts access accessed accesses
accessibility accessible accessing accessories accessory accident accidental accidentally accidentals accidents acclaim
acclaimed acclaiming acclaims acclimate acclimated acclimates acclimating acclimation acclimatise acclimatised
acclimatises acclimatising acclimatize acclimatized acclimatizes acclimatizing accolade accolades accommodate
accommodated accommodates accommodating accommodation accommodations accompanied accompanies accompaniment
accompaniments accompanist accompanists accompany accompanying accomplice accomplices accomplish accomplished
accomplishes accomplishing accomplishment accord accordance accorded according accordingly accordion accordions accords
accost accosted accosting accosts account accountability accountable accountancy accountant accountants accounted
accounting accounts accra accredit accreditation accredited accrediting accredits accrue accrued accrues accruing
accumulate accumulated accumulates accumulating accumulation accumulations accuracy accurate accurately accusation
accusations accuse accused accuser accusers accuses accusing accusingly accustom accustomed accustoming accustoms ace
aced acerbic aces achaean ache ached achernar aches achier achiest achievable achieve achieved achievement achievements
achiever achievers achieves achieving achilles aching achy acid acidic acidity acids acing acknowledge acknowledged
acknowledges acknowledging acknowledgment acne aconcagua acorn acorns acoustic acoustics acquaint acquaintance
acquaintances acquainted acquainting acquaints acquiesce acquiesced acquiescence acquiesces acquiescing acquire acquired
acquires acquiring acquisition acquisitions acquit acquits acquittal acquittals acquitted acquitting acre acreage
acreages acres acrid acrider acridest acrimonious acrimony acrobat acrobatic acrobatics acrobats acronym acronyms
acropolis across acrylic acrylics act actaeon acted acting action actions activate activated activates activating
activation active actively actives activism activist activists activities activity acton actor actors actress actresses
acts actual actualisation actualities actuality actualization actually actuary acumen acupuncture acute acutely acuter
acutes acutest adage adages adam adamant adamantly adams adana adapt adaptable adaptation adaptations adapted adapter
adapters adapting adaptive adaptor adaptors adapts adar add addams added addendum addict addicted addicting addiction
addictions addictive addicts adding addison addition additional additionally additions additive additives address
addressed addressee addressees addresses addressing adds adelaide aden adenauer adept adeptly adepts adequacy adequate
adequately adhere adhered adherence adherent adherents adheres adhering adhesion adhesive adhesives adirondacks adjacent
adjectival adjective adjectives adjoin adjoined adjoining adjoins adjourn adjourned adjourning adjournment adjournments
adjourns adjudicate adjudicated adjudicates adjudicating adjudicator adjudicators adjunct adjuncts adjust adjustable
adjusted adjusting adjustment adjustments adjusts adler administer administered administering administers administration
administrative administrator administrators admirable admirably admiral admirals admiration admire admired admirer
admirers admires admiring admiringly admissible admission admissions admit admits admittance admitted admittedly
admitting admonish admonished admonishes admonishing admonition admonitions ado adobe adobes adolescence adolescences
adolescent adolescents adonis adonises adopt adopted adopting adoption adoptions adoptive adopts adorable adoration
adore adored adores adoring adorn adorned adorning adornment adornments adorns adrenaline adrian adriatic adrift adroit
adroitly ads adulation adult adulterate adulterated adulterates adulterating adulteration adulteries adultery adulthood
adults advance advanced advancement advancements advances advancing advantage advantaged advantageous advantages
advantaging advent adventist advents adventure adventured adventurer adventurers adventures adventuring adventurous
adverb adverbial adverbials adverbs adversaries adversary adverse adversely adverser adversest adversities adversity
advert advertise advertised advertisement advertisements advertiser advertisers advertises advertising adverts advice
advisable advise advised adviser advisers advises advising advisor advisories advisors advisory advocacy advocate
advocated advocates advocating aegean aeneas aeneid aeolus aeon aeons aerial aerials aerobic aerobics aerodynamic
aerodynamics aeroplane aeroplanes aerosol aerosols aerospace aeschylus aesculapius aesop aesthetic aesthetically
aesthetics afar affable affably affair affairs affect affectation affectations affected affecting affection affectionate
affectionately affections affects affidavit affidavits affiliate affiliated affiliates affiliating affiliation
affiliations affinities affinity affirm affirmation affirmations affirmative affirmatively affirmatives affirmed
affirming affirms affix affixed affixes affixing afflict afflicted afflicting affliction afflictions afflicts affluence
affluent afford affordable afforded affording affords affront affronted affronting affronts afghan afghani afghanistan
afghans afield aflame afloat afoot aforementioned aforesaid afraid afresh africa african africans afrikaans afrikaner
afrikaners afro afrocentrism afros after aftereffect aftereffects afterlife afterlives aftermath aftermaths afternoon
afternoons aftershave aftershaves aftershock aftershocks afterthought afterthoughts afterward afterwards again against
agamemnon age aged ageing ageings agencies agency agenda agendas agent agents ages aggie aggravate aggravated aggravates
aggravating aggravation aggravations aggregate aggregated aggregates aggregating aggression aggressive aggressively
aggressiveness aggressor aggressors aggrieve aggrieved aggrieves aggrieving aghast agile agility aging agings agitate
agitated agitates agitating agitation agitations agitator agitators aglaia aglow agnes agni agnostic agnosticism
agnostics ago agonies agonise agonised agonises agonising agonisingly agonize agonized agonizes agonizing agonizingly
agony agra agree agreeable agreeably agreed agreeing agreement agreements agrees agricola agricultural agriculture
agrippa aground aha ahab ahead ahmadabad ahoy ahriman aid aide aided aides aiding aids aiken ail ailed ailing ailment
ailments ails aim aimed aiming aimless aimlessly aims ainu air airborne aircraft aired airedale airedales airfare
airfares airfield airfields airier airiest airily airing airings airless airline airliner airliners airlines airmail
airmailed airmailing airmails airplane airplanes airport airports airs airspace airstrip airstrips airtight airwaves
airy aisha aisle aisles ajar ajax akbar akihito akin akita akkad alabama alabaman alabamans alabamian alabamians aladdin
alamo alar alaric alarm alarmed alarming alarmingly alarmist alarmists alarms alas alaska alaskan alaskans alba albania
albanian albanians albany albee albeit albert alberta albigensian albino albinos albion album albums albuquerque
alcatraz alcestis alcibiades alcohol alcoholic alcoholics alcoholism alcohols alcott alcove alcoves alcuin alcyone aldan
aldebaran alden alderman aldermen alderwoman alderwomen ale aleppo alert alerted alerting alerts ales aleut aleutian
alexander alexandra alexandria alfalfa alfred alfredo alga algae algebra algebraic alger algeria algerian algerians
algiers algol algonquian algonquians algonquin algorithm algorithms alhambra ali alias aliased aliases aliasing alibi
alibied alibiing alibis alien alienate alienated alienates alienating alienation aliened aliening aliens alight alighted
alighting alights align aligned aligning alignment alignments aligns alike alimony alive alkali alkalies alkaline all
allah allahabad allay allayed allaying allays allegation allegations allege alleged allegedly alleges alleghenies
allegheny allegiance allegiances alleging allegorical allegories allegory allen allentown allergic allergies allergy
alleviate alleviated alleviates alleviating alleviation alley alleys alliance alliances allied allies alligator
alligators allocate allocated allocates allocating allocation allocations allot allotment allotments allots allotted
allotting allow allowable allowance allowances allowed allowing allows alloy alloyed alloying alloys allude alluded
alludes alluding allure allured allures alluring allusion allusions ally allying almanac almanacs almaty almighty almond
almonds almost alms aloft aloha alohas alone along alongside aloof aloud alpha alphabet alphabetic alphabetical
alphabetically alphabets alphanumeric alpine alps already alright alsace alsatian also altaic altair altamira altar
altars alter alterable alteration alterations altercation altercations altered altering alternate alternated alternately
alternates alternating alternation alternations alternative alternatively alternatives alternator alters although
altitude altitudes alto altogether altos altruism altruistic aluminium aluminum alumna alumnae alumni alumnus alva
always amalgamate amalgamated amalgamates amalgamating amalgamation amalgamations amarillo amass amassed amasses
amassing amateur amateurish amateurs amati amaze amazed amazement amazes amazing amazingly amazon amazons ambassador
ambassadorial ambassadors amber ambiance ambiances ambidextrous ambience ambiences ambient ambiguities ambiguity
ambiguous ambiguously ambition ambitions ambitious ambitiously ambivalence ambivalent amble ambled ambles ambling
ambulance ambulances ambush ambushed ambushes ambushing ameliorate ameliorated ameliorates ameliorating amelioration
amen amenable amend amended amending amendment amendments amends amenities amenity amerasian america american americana
americanise americanised americanises americanising americanism americanisms americanize americanized americanizes
americanizing americans americas amerind amerindian amerindians amerinds ames amethyst amethysts amharic amherst amiable
amiably amicable amicably amid amidst amish amiss amman ammo ammonia ammunition amnesia amnesiac amnesiacs amnestied
amnesties amnesty amnestying amoeba amoebae amoebas amok among amongst amoral amorous amorphous amos amount amounted
amounting amounts amp ampere amperes ampersand ampersands amphetamine amphetamines amphibian amphibians amphibious
amphitheater amphitheaters amphitheatre amphitheatres ample ampler amplest amplification amplifications amplified
amplifier amplifiers amplifies amplify amplifying amplitude amply amps amputate amputated amputates amputating
amputation amputations amputee amputees amritsar amsterdam amtrak amulet amulets amundsen amur amuse amused amusement
amusements amuses amusing amusingly anabaptist anachronism anachronisms anachronistic anacreon anaemia anaemic
anaesthesia anaesthetic anaesthetics anaesthetise anaesthetised anaesthetises anaesthetising anaesthetist anaesthetists
anagram anagrams anaheim anal analgesic analgesics analog analogies analogous analogue analogy analyse analysed analyser
analyses analysing analysis analyst analysts analytic analytical analyze analyzed analyzer analyzes analyzing ananias
anarchic anarchism anarchist anarchists anarchy anasazi anastasia anathema anatolia anatolian anatomical anatomies
anatomy anaxagoras ancestor ancestors ancestral ancestries ancestry anchor anchorage anchorages anchored anchoring
anchorman anchormen anchors anchorwoman anchorwomen anchovies anchovy ancient ancienter ancientest ancients and
andalusia andalusian andaman andean andersen anderson andes andorra andrew andrews android androids andromache andromeda
andropov anecdotal anecdote anecdotes anemia anemic anesthesia anesthetic anesthetics anesthetist anesthetists
anesthetize anesthetized anesthetizes anesthetizing anew angara angel angelic angelica angelically angelico angelou
angels anger angered angering angers angevin angkor angle angled angler anglers angles anglia anglican anglicanism
anglicanisms anglicans anglicize angling anglo anglophile angola angolan angolans angora angoras angrier angriest
angrily angry angst anguilla anguish anguished anguishes anguishing angular angus animal animals animate animated
animates animating animation animations animosities animosity ankara ankle ankles anna annals annam annapolis annapurna
anne annex annexation annexations annexed annexes annexing annihilate annihilated annihilates annihilating annihilation
anniversaries anniversary annotate annotated annotates annotating annotation annotations announce announced announcement
announcements announcer announcers announces announcing annoy annoyance annoyances annoyed annoying annoyingly annoys
annual annually annuals annuities annuity annul annulled annulling annulment annulments annuls anoint anointed anointing
anoints anomalies anomalous anomaly anon anonymity anonymous anonymously anorak anoraks anorexia anorexic anorexics
another anouilh anselm answer answerable answered answering answers ant antacid antacids antaeus antagonise antagonised
antagonises antagonising antagonism antagonisms antagonist antagonistic antagonists antagonize antagonized antagonizes
antagonizing antananarivo antarctic antarctica antares ante anteater anteaters antebellum anted anteing antelope
antelopes antenna antennae antennas antes anthem anthems anthill anthills anthologies anthology anthony anthrax
anthropologist anthropology antibiotic antibiotics antibodies antibody antic antichrist antichrists anticipate
anticipated anticipates anticipating anticipation anticipations anticlimactic anticlimax anticlimaxes antics antidote
antidotes antietam antifreeze antigone antigua antihistamine antihistamines antilles antioch antipathies antipathy
antiperspirant antiquate antiquated antiquates antiquating antique antiqued antiques antiquing antiquities antiquity
antiseptic antiseptics antisocial antitheses antithesis antitrust antler antlers antofagasta antoinette antoninus
antonius antony antonym antonyms ants antwerp anubis anus anuses anvil anvils anxieties anxiety anxious anxiously any
anybodies anybody anyhow anymore anyone anyplace anything anythings anytime anyway anywhere anzac aorta aortas apache
apaches apart apartheid apartment apartments apathetic apathy ape aped apennines aperitif aperitifs aperture apertures
apes apex apexes aphorism aphorisms aphrodisiac aphrodisiacs aphrodite apia apiece aping aplomb apocalypse apocalypses
apocalyptic apocrypha apocryphal apolitical apollinaire apollo apollonian apollos apologetic apologetically apologies
apologise apologised apologises apologising apologize apologized apologizes apologizing apology apoplectic apoplexies
apoplexy apostle apostles apostolic apostrophe apostrophes appal appalachia appalachian appalachians appall appalled
appalling appallingly appalls appaloosa appals apparatus apparatuses apparel appareled appareling apparelled apparelling
apparels apparent apparently apparition apparitions appeal appealed appealing appeals appear appearance appearances
appeared appearing appears appease appeased appeasement appeasements appeases appeasing append appendage appendages
appended appendices appendicitis appending appendix appendixes appends appetiser appetisers appetising appetite
appetites appetizer appetizers appetizing applaud applauded applauding applauds applause apple apples applesauce
appleseed appleton appliance appliances applicability applicable applicant applicants application applications
applicator applicators applied applies apply applying appoint appointed appointee appointees appointing appointment
appointments appoints appomattox apportion apportioned apportioning apportions apposite appraisal appraisals appraise
appraised appraises appraising appreciable appreciate appreciated appreciates appreciating appreciation appreciations
appreciative appreciatively apprehend apprehended apprehending apprehends apprehension apprehensions apprehensive
apprentice apprenticed apprentices apprenticeship apprenticing apprise apprised apprises apprising apprize apprized
apprizes apprizing approach approachable approached approaches approaching approbation approbations appropriate
appropriated appropriately appropriates appropriating appropriation appropriations approval approvals approve approved
approves approving approvingly approximate approximated approximately approximates approximating approximation
approximations apr apricot apricots april aprils apron aprons apt apter aptest aptitude aptitudes aptly apuleius
aquamarine aquamarines aquarium aquariums aquarius aquariuses aquatic aquatics aqueduct aqueducts aquila aquinas
aquitaine ara arab arabia arabian arabians arabic arable arabs araby aramaic arapaho ararat araucanian arawak arawakan
arbiter arbiters arbitrarily arbitrary arbitrate arbitrated arbitrates arbitrating arbitration arbitrator arbitrators
arbor arbors arbour arbours arc arcade arcades arcadia arcadian arcane arced arch archaeological archaeologist
archaeologists archaeology archaic archbishop archbishops archean arched archer archers archery arches archest
archetypal archimedes arching archipelago archipelagos architect architects architectural architecture architectures
archive archived archives archiving archway archways arcing arcs arctic arctics arcturus arden ardent ardently ardor
ardors ardour ardours arduous arduously are area areas arena arenas arequipa ares argentina argentine argentinian
argentinians argo argonaut argos arguable arguably argue argued argues arguing argument argumentative arguments argus
aria ariadne arianism arias arid ariel aries arieses ariosto arise arisen arises arising aristarchus aristides
aristocracies aristocracy aristocrat aristocratic aristocrats aristophanes aristotelian aristotle arithmetic arius
arizona arizonan arizonans arizonian arizonians arjuna ark arkansan arkansas arkhangelsk arks arkwright arlington arm
armadillo armadillos armageddon armageddons armagnac armament armaments armband armbands armchair armchairs armed
armenia armenian armenians armful armfuls armhole armholes armies arming arminius armistice armistices armor armored
armories armoring armors armory armour armoured armouries armouring armours armoury armpit armpits arms armstrong army
arnhem arno arnold aroma aromas aromatic aromatics arose around arousal arouse aroused arouses arousing arraign
arraigned arraigning arraignment arraignments arraigns arrange arranged arrangement arrangements arranges arranging
array arrayed arraying arrays arrears arrest arrested arresting arrests arrhenius arrival arrivals arrive arrived
arrives arriving arrogance arrogant arrogantly arrow arrows arse arsehole arseholes arsenal arsenals arsenic arses arson
arsonist arsonists art artefact artefacts artemis arterial arteries artery artful arthritic arthritics arthritis arthur
arthurian artichoke artichokes article articles articulate articulated articulately articulates articulating
articulation articulations artifact artifacts artifice artifices artificial artificially artillery artisan artisans
artist artistic artistically artistry artists arts artsier artsiest artsy artwork artworks aruba aryan aryans asbestos
ascend ascendancy ascended ascending ascends ascension ascensions ascent ascents ascertain ascertained ascertaining
ascertains ascetic ascetics ascribe ascribed ascribes ascribing asexual asgard ash ashamed ashanti ashcan ashcroft ashe
ashed ashen ashes ashing ashkenazim ashkhabad ashore ashtray ashtrays ashurbanipal asiago asian asians asiatic asiatics
aside asides asimov ask askance asked askew asking asks asleep asmara asoka asparagus aspect aspects aspen aspens
aspersion aspersions asphalt asphalted asphalting asphalts asphyxiate asphyxiated asphyxiates asphyxiating asphyxiation
asphyxiations aspirant aspirants aspiration aspirations aspire aspired aspires aspirin aspiring aspirins asquith ass
assail assailant assailants assailed assailing assails assam assamese assassin assassinate assassinated assassinates
assassinating assassination assassinations assassins assault assaulted assaulter assaulting assaults assemble assembled
assembler assemblers assembles assemblies assembling assembly assemblyman assemblymen assemblywoman assemblywomen assent
assented assenting assents assert asserted asserting assertion assertions assertive assertively assertiveness asserts
asses assess assessed assesses assessing assessment assessments assessor assessors asset assets asshole assholes assign
assigned assigning assignment assignments assigns assimilate assimilated assimilates assimilating assimilation assisi
assist assistance assistant assistants assisted assisting assists associate associated associates associating
association associations associative assort assorted assorting assortment assortments assorts assume assumed assumes
assuming assumption assumptions assurance assurances assure assured assuredly assureds assures assuring assyria assyrian
assyrians astaire astarte asterisk asterisked asterisking asterisks asteroid asteroids asthma asthmatic asthmatics aston
astonish astonished astonishes astonishing astonishingly astonishment astor astoria astound astounded astounding
astounds astrakhan astray astride astringent astringents astrologer astrologers astrological astrology astronaut
astronauts astronomer astronomers astronomical astronomy astroturf asturias astute astutely astuter astutest aswan
asylum asylums asymmetry asynchronous asynchronously atahualpa atalanta ate atheism atheist atheistic atheists athena
athenian athenians athens athlete athletes athletic athletics atkinson atlanta atlantic atlantis atlas atlases atman
atmosphere atmospheres atmospheric atom atomic atoms atone atoned atonement atones atoning atreus atrocious atrociously
atrocities atrocity atropos ats attach attached attaching attachment attachments attack attacked attacker attackers
attacking attacks attain attainable attained attaining attainment attainments attains attempt attempted attempting
attempts attend attendance attendances attendant attendants attended attending attends attention attentions attentive
attentively attest attested attesting attests attic attica attics attila attire attired attires attiring attitude
attitudes attlee attorney attorneys attract attracted attracting attraction attractions attractive attractively
attractiveness attracts attributable attribute attributed attributes attributing attribution attributions attucks attune
attuned attunes attuning aubrey auburn auckland auction auctioned auctioneer auctioneers auctioning auctions audacious
audacity auden audible audibles audibly audience audiences audio audios audiovisual audit audited auditing audition
auditioned auditioning auditions auditor auditorium auditoriums auditors auditory audits audubon aug augean augment
augmented augmenting augments augsburg august augusta augustan auguster augustest augustine augusts augustus aunt aunts
aura aural aurangzeb auras aurelius aureomycin auriga aurora auschwitz auspice auspices auspicious aussie aussies austen
austere austerer austerest austerities austerity austerlitz austin austins australasia australia australian australians
australoid austria austrian austrians austronesian authentic authentically authenticate authenticated authenticates
authenticating authenticity author authored authoring authorisation authorisations authorise authorised authorises
authorising authoritarian authoritarians authoritative authorities authority authorization authorizations authorize
authorized authorizes authorizing authors authorship autistic auto autobiography autocracies autocracy autocrat
autocratic autocrats autograph autographed autographing autographs automate automated automates automatic automatically
automatics automating automation automobile automobiled automobiles automobiling automotive autonomous autonomously
autonomy autopsied autopsies autopsy autopsying autos autoworker autoworkers autumn autumnal autumns auxiliaries
auxiliary avail availability available availed availing avails avalanche avalanches avalon avarice avaricious avenge
avenged avenges avenging aventine avenue avenues average averaged averages averaging avernus averroes averse aversion
aversions avert averted averting averts avesta aviation aviator aviators avicenna avid avidly avignon avocado avocados
avogadro avoid avoidable avoidance avoided avoiding avoids avon avow avowal avowals avowed avowing avows await awaited
awaiting awaits awake awaken awakened awakening awakenings awakens awakes awaking award awarded awarding awards aware
awareness awash away awe awed awes awesome awful awfuller awfullest awfully awhile awing awkward awkwarder awkwardest
awkwardly awkwardness awning awnings awoke awoken awry axe axed axes axing axiom axiomatic axioms axis axle axles axum
aye ayers ayes aymara ayrshire ayurveda azalea azaleas azazel azerbaijan azerbaijani azores azov aztec aztecan aztecs
azure azures baa baaed baaing baal baas baathist babbage babbitt babble babbled babbles babbling babe babel babels babes
babied babier babies babiest baboon baboons baby babying babyish babylon babylonian babylons babysat babysit babysits
babysitter babysitters babysitting bacardi bacchanalia bacchus bach bachelor bachelors back backbone backbones
backbreaking backdrop backdrops backed backer backers backfire backfired backfires backfiring backgammon background
backgrounds backhand backhanded backhanding backhands backing backings backlash backlashes backlog backlogged
backlogging backlogs backpack backpacked backpacker backpackers backpacking backpacks backs backside backsides backslash
backspace backstage backstroke backstroked backstrokes backstroking backtrack backtracked backtracking backtracks backup
backups backward backwards backwoods backyard backyards bacon bacteria bacterial bacterium bactria bad badder baddest
bade baden badge badger badgered badgering badgers badges badlands badly badminton badmouth badmouthed badmouthing
badmouths badness baedeker baeria baeyer baez baffle baffled baffles baffling bag bagel bagels baggage bagged baggier
baggies baggiest bagging baggy baghdad bagpipe bagpipes bags baguio bahamas bahamian bahamians bahia bahrain baikal bail
bailed bailiff bailiffs bailing bails baird bait baited baiting baits bake baked bakelite baker bakeries bakers
bakersfield bakery bakes baking baku bakunin balance balanced balances balanchine balancing balaton balboa balconies
balcony bald balded balder baldest balding baldness balds baldwin bale baled baleful bales balfour bali balinese baling
balk balkan balkans balked balkhash balking balks ball ballad ballads ballast ballasted ballasting ballasts balled
ballerina ballerinas ballet ballets balling ballistic ballistics balloon ballooned ballooning balloons ballot balloted
balloting ballots ballpark ballparks ballroom ballrooms balls balm balmier balmiest balms balmy baloney balthazar baltic
baltimore baluchistan balzac bamako bamboo bamboos bamboozle bamboozled bamboozles bamboozling ban banal banalities
banality banana bananas band bandage bandaged bandages bandaging bandanna bandannas banded bandied bandier bandies
bandiest banding bandit bandits bands bandstand bandstands bandung bandwagon bandwagons bandwidth bandy bandying bane
banes bang bangalore banged banging bangkok bangladesh bangladeshi bangladeshis bangle bangles bangor bangs bangui bani
banish banished banishes banishing banister banisters banjo banjos banjul bank banked banker bankers banking banknote
banknotes bankrupt bankruptcies bankruptcy bankrupted bankrupting bankrupts banks banned banner banners banning
bannister banquet banqueted banqueting banquets bans banter bantered bantering banters banting bantu bantus baptise
baptised baptises baptising baptism baptismal baptisms baptist baptists baptize baptized baptizes baptizing bar barabbas
barb barbadian barbadians barbados barbarian barbarians barbaric barbarism barbarisms barbarossa barbarous barbary
barbecue barbecued barbecues barbecuing barbed barbell barbells barber barbered barbering barbers barbie barbing
barbiturate barbiturates barbs barbuda barcelona bard bards bare bareback bared barefoot barely barer bares barest barf
barfed barfing barfs bargain bargained bargainer bargaining bargains barge barged barges barging baring baritone
baritones bark barked barking barks barley barman barn barnabas barnacle barnacles barnard barnaul barns barnum barnyard
barnyards baroda barometer barometers barometric baron barons baroque barquisimeto barrack barracks barrage barraged
barrages barraging barranquilla barred barrel barreled barreling barrelled barrelling barrels barren barrener barrenest
barrens barrette barrettes barricade barricaded barricades barricading barrie barrier barriers barring barrings barrio
barrios barrister barristers barroom barrooms barry barrymore bars bartender bartenders barter bartered bartering
barters barth bartholomew bartlett barton baruch baryshnikov base baseball baseballs based basel baseline basement
basements baser bases basest bash bashed bashes bashful bashing basic basically basics basie basil basin basing basins
basis bask basked basket basketball basketballs baskets basking basks basque basques basra bass basses basseterre
bassist bassists bassoon bassoons bastard bastards baste basted bastes basting bat bataan batch batched batches batching
bate bated bates bath bathe bathed bathes bathing bathrobe bathrobes bathroom bathrooms baths bathsheba bathtub bathtubs
bating batista baton batons bats batsman battalion battalions batted batter battered batteries battering batters battery
batting battle battled battlefield battlefields battleground battlegrounds battles battleship battleships battling baud
baudelaire bauer bauhaus baulk baulked baulking baulks baum bavaria bavarian bawdier bawdiest bawdy bawl bawled bawling
bawls bay bayed bayesian baying bayonet bayoneted bayoneting bayonets bayonne bayou bayous bayreuth bays bazaar bazaars
beach beached beaches beaching beacon beacons bead beaded beadier beadiest beading beadle beads beady beagle beagles
beak beaked beaker beakers beaks beam beamed beaming beams bean beaned beaning beans bear bearable beard bearded
bearding beards beardsley bearer bearers bearing bearings bears beast beasts beat beaten beater beaters beating beatings
beats beaufort beaujolais beaumarchais beaumont beautician beauticians beauties beautified beautifies beautiful
beautifully beautify beautifying beauty beauvoir beaver beavered beavering beavers bebop bebops became because becket
beckett beckon beckoned beckoning beckons become becomes becoming becquerel bed bedbug bedbugs bedclothes bedded bedder
bedding bede bedlam bedlams bedouin bedouins bedpan bedpans bedraggle bedraggled bedraggles bedraggling bedridden
bedrock bedrocks bedroom bedrooms beds bedside bedsides bedspread bedspreads bedtime bedtimes bee beech beecher beeches
beef beefed beefier beefiest beefing beefs beefy beehive beehives beeline beelines beelzebub been beep beeped beeper
beepers beeping beeps beer beerbohm beers bees beeswax beet beethoven beetle beetled beetles beetling beets beeves
befall befallen befalling befalls befell befit befits befitted befitting before beforehand befriend befriended
befriending befriends beg began beggar beggared beggaring beggars begged begging begin beginner beginners beginning
beginnings begins begrudge begrudged begrudges begrudging begs beguile beguiled beguiles beguiling begun behalf behalves
behan behave behaved behaves behaving behavior behavioral behaviour behavioural behead beheaded beheading beheads beheld
behind behinds behold beholder beholders beholding beholds behring beiderbecke beige beijing being beings beirut belabor
belabored belaboring belabors belabour belaboured belabouring belabours belarus belated belatedly belch belched belches
belching belfast belfries belfry belgian belgians belgium belgrade belie belied belief beliefs belies believable believe
believed believer believers believes believing belittle belittled belittles belittling belize bell bellboy bellboys
belled belleek bellhop bellhops bellied bellies belligerence belligerent belligerents belling bellini bellow bellowed
bellowing bellows bells belly bellybutton bellybuttons bellying belmopan belong belonged belonging belongings belongs
beloved beloveds below belshazzar belt beltane belted belting belts beltway beltways belying bemoan bemoaned bemoaning
bemoans bemuse bemused bemuses bemusing bench benched benches benching benchmark benchmarks bend bender bending bends
beneath benedict benedictine benediction benedictions benefactor benefactors beneficial beneficiaries beneficiary
benefit benefited benefiting benefits benelux benet benevolence benevolences benevolent bengal bengali benghazi
benighted benign benin benjamin bennett bent bentham bentley benton bents benz benzedrine beowulf bequeath bequeathed
bequeathing bequeaths bequest bequests berate berated berates berating berber berbers bereave bereaved bereavement
bereavements bereaves bereaving bereft beret berets berg bergen bergerac bergman bergson beria bering berkeley berkshire
berkshires berlin berliner berlins berlioz bermuda bermudas bern bernadette bernard bernhardt bernini bernoulli
bernstein berried berries berry berrying berserk berth berthed berthing berths berwick berzelius beseech beseeches
beseeching beset besets besetting beside besides besiege besieged besieges besieging besought bess bessel bessie best
bested bestial bestiality besting bestow bestowed bestowing bestows bests bestseller bestsellers bet beta betcha
betelgeuse bethany bethe bethesda bethlehem bethune betray betrayal betrayals betrayed betraying betrays betrothal
betrothals bets better bettered bettering betterment betters betting bettor bettors between beulah bevel beveled
beveling bevelled bevelling bevels beverage beverages beware bewared bewares bewaring bewilder bewildered bewildering
bewilderment bewilders bewitch bewitched bewitches bewitching beyer beyond bhopal bhutan bialystok bias biased biases
biasing bib bible bibles biblical bibliographic bibliographies bibliography bibs bicentennial bicentennials bicep biceps
bicker bickered bickering bickers bicycle bicycled bicycles bicycling bid bidden bidder bidders bidding biddle bide
bides biding bids biennial biennials bierce bifocals big bigamist bigamists bigamous bigamy bigfoot bigger biggest
biggie biggies bigmouth bigmouths bigot bigoted bigotries bigotry bigots bigwig bigwigs bike biked biker bikers bikes
biking bikini bikinis bilateral bilaterally bilbao bile bilingual bilinguals bill billboard billboards billed billfold
billfolds billiards billing billings billion billionaire billionaires billions billionth billionths billow billowed
billowing billows bills bimbo bimbos bimonthlies bimonthly bin binaries binary bind binder binders binding bindings
binds binge binged binges bingo binned binning binocular binoculars binomial bins biochemical biochemistry biodegradable
biographer biographers biographical biographies biography biological biologically biologist biologists biology biopsied
biopsies biopsy biopsying bipartisan biped bipeds biplane biplanes birch birched birches birching bird birdbrained
birdcage birdcages birded birding birds birdseed birkenstock birmingham biro birth birthday birthdays birthed birthing
birthmark birthmarks birthplace birthplaces birthrate birthrates births biscay biscuit biscuits bisect bisected
bisecting bisection bisections bisects bisexual bisexuals bishkek bishop bishops bismarck bison bissau bit bitch bitched
bitches bitchier bitchiest bitching bitchy bite bites biting bitmap bits bitten bitter bitterer bitterest bitterly
bitterness bittersweet bittersweets biweeklies biweekly bizarre bizet blab blabbed blabbermouth blabbermouths blabbing
blabs black blackbeard blackberries blackberry blackberrying blackbird blackbirds blackboard blackboards blackburn
blacked blacken blackened blackening blackens blacker blackest blackfoot blackhead blackheads blacking blackjack
blackjacked blackjacking blackjacks blacklist blacklisted blacklisting blacklists blackmail blackmailed blackmailer
blackmailers blackmailing blackmails blackness blackout blackouts blacks blackshirt blacksmith blacksmiths blackstone
blacktop blacktopped blacktopping blacktops blackwell bladder bladders blade blades blah blake blame blamed blameless
blamer blames blaming blanch blanched blanches blanching blancmange bland blander blandest blandly blank blanked blanker
blankest blanket blanketed blanketing blankets blanking blankly blankness blanks blare blared blares blaring blaspheme
blasphemed blasphemes blasphemies blaspheming blasphemous blasphemy blast blasted blaster blasting blastoff blastoffs
blasts blatant blatantly blavatsky blaze blazed blazer blazers blazes blazing bleach bleached bleacher bleachers
bleaches bleaching bleak bleaker bleakest bleakly bleakness blearier bleariest blearily bleary bleat bleated bleating
bleats bled bleed bleeding bleeds blemish blemished blemishes blemishing blend blended blender blenders blending blends
blenheim bless blessed blesses blessing blessings blew bligh blight blighted blighting blights blimp blimps blind
blinded blinder blindest blindfold blindfolded blindfolding blindfolds blinding blindingly blindly blindness blinds
blink blinked blinker blinkered blinkering blinkers blinking blinks blip blips bliss blissful blissfully blister
blistered blistering blisters blithe blithely blither blithest blitz blitzed blitzes blitzing blizzard blizzards bloat
bloated bloating bloats blob blobbed blobbing blobs bloc bloch block blockade blockaded blockades blockading blockage
blockages blockbuster blockbusters blocked blockhead blockheads blocking blocks blocs bloemfontein blog blogged blogger
bloggers blogging blogs blond blonde blonder blondes blondest blonds blood bloodbath bloodbaths blooded bloodhound
bloodhounds bloodied bloodier bloodies bloodiest blooding bloodless bloods bloodshed bloodshot bloodstain bloodstained
bloodstains bloodstream bloodstreams bloodthirstier bloodthirsty bloody bloodying bloom bloomed bloomer bloomfield
blooming bloomington blooms bloomsbury blooper bloopers blossom blossomed blossoming blossoms blot blotch blotched
blotches blotchier blotchiest blotching blotchy blots blotted blotter blotters blotting blouse bloused blouses blousing
blow blowing blown blowout blowouts blows blowtorch blowtorches blowup blowups blubber blubbered blubbering blubbers
bludgeon bludgeoned bludgeoning bludgeons blue bluebeard bluebell bluebells blueberries blueberry bluebird bluebirds
blued bluegrass blueprint blueprinted blueprinting blueprints bluer blues bluest bluff bluffed bluffer bluffest bluffing
bluffs bluing bluish blunder blundered blundering blunders blunt blunted blunter bluntest blunting bluntly bluntness
blunts blur blurb blurbs blurred blurrier blurriest blurring blurry blurs blurt blurted blurting blurts blush blushed
blusher blushers blushes blushing bluster blustered blustering blusters boa boar board boarded boarder boarders boarding
boardinghouse boardinghouses boardroom boardrooms boards boardwalk boardwalks boars boas boast boasted boastful
boastfully boasting boasts boat boated boating boats bob bobbed bobbin bobbing bobbins bobcat bobcats bobs bobsled
bobsledded bobsledding bobsleds boccaccio bode boded bodes bodhisattva bodice bodices bodies bodily boding body
bodybuilding bodyguard bodyguards bodywork boeotia boeotian boer boers boethius bog bogart bogeyman bogeymen bogged
bogging boggle boggled boggles boggling bogs bogus bohemia bohemian bohemians bohr boil boiled boiler boilers boiling
boilings boils boise boisterous bold bolder boldest boldly boldness boleyn bolivar bolivia bolivian bolivians bologna
bolshevik bolsheviks bolshevism bolshevist bolster bolstered bolstering bolsters bolt bolted bolting bolton bolts
boltzmann bomb bombard bombarded bombarding bombardment bombardments bombards bombay bombed bomber bombers bombing
bombings bombs bombshell bombshells bonanza bonanzas bonaparte bonaventure bond bondage bonded bonding bonds bone boned
bones bonfire bonfires bongo bongos bonier boniest boniface boning bonkers bonn bonnet bonnets bonus bonuses bony boo
boob boobed boobing boobs booby booed boogie boogied boogieing boogies booing book bookcase bookcases booked bookend
bookends bookie bookies booking bookings bookkeeper bookkeepers bookkeeping booklet booklets bookmaker bookmakers
bookmark bookmarked bookmarking bookmarks books bookshelf bookshop bookshops bookstore bookstores bookworm bookworms
boole boolean boom boomed boomerang boomeranged boomeranging boomerangs booming booms boon boondocks boone boons boor
boorish boors boos boost boosted booster boosters boosting boosts boot booted bootee bootees booth booths booties
booting bootleg bootlegged bootlegger bootleggers bootlegging bootlegs boots bootstrap bootstraps booty booze boozed
boozer boozers boozes boozing bop bopped bopping bops bordeaux border bordered bordering borderline borderlines borders
bore boreas bored boredom bores borges borgia borglum boring boringly born borne borneo borodin borough boroughs borrow
borrowed borrower borrowers borrowing borrows bosch bose bosnia bosom bosoms bosporus boss bossed bosses bossier
bossiest bossily bossiness bossing bossy boston bostonian bostons boswell botanical botanist botanists botany botch
botched botches botching both bother bothered bothering bothers bothersome botswana botticelli bottle bottled bottleneck
bottlenecks bottles bottling bottom bottomed bottoming bottomless bottoms bough boughs bought boulder boulders boulevard
boulevards bounce bounced bouncer bouncers bounces bouncier bounciest bouncing bouncy bound boundaries boundary bounded
bounding boundless bounds bounties bountiful bounty bouquet bouquets bourbon bourgeois bourgeoisie bournemouth bout
boutique boutiques bouts bovine bovines bow bowed bowel bowels bowery bowie bowing bowl bowled bowlegged bowler bowling
bowls bows box boxcar boxcars boxed boxer boxers boxes boxing boy boycott boycotted boycotting boycotts boyd boyfriend
boyfriends boyhood boyhoods boyish boyle boys bozo bozos bra brace braced bracelet bracelets braces bracing bracket
bracketed bracketing brackets brackish bradbury bradford bradley brady brag bragg braggart braggarts bragged bragging
brags brahe brahma brahman brahmanism brahmanisms brahmans brahmaputra brahmas brahms braid braided braiding braids
braille brailles brain brainchild brainchildren brained brainier brainiest braining brainless brains brainstorm
brainstormed brainstorming brainstorms brainwash brainwashed brainwashes brainwashing brainy braise braised braises
braising brake braked brakes braking bran branch branched branches branching brand branded brandeis brandenburg brandied
brandies branding brandish brandished brandishes brandishing brando brands brandt brandy brandying braque bras brash
brasher brashest brasilia brass brasses brassier brassiere brassieres brassiest brassy brat bratislava brats bravado
brave braved bravely braver bravery braves bravest braving bravo bravos brawl brawled brawling brawls brawn brawnier
brawniest brawny bray brayed braying brays brazen brazened brazening brazenly brazens brazier braziers brazil brazilian
brazilians brazzaville breach breached breaches breaching bread breadbasket breadbaskets breaded breading breads breadth
breadths breadwinner breadwinners break breakable breakables breakdown breakdowns breakfast breakfasted breakfasting
breakfasts breaking breakneck breakpoints breaks breakthrough breakthroughs breakup breakups breakwater breakwaters
breast breasted breasting breasts breaststroke breaststrokes breath breathe breathed breather breathers breathes
breathing breathless breathlessly breaths breathtaking breathtakingly brecht bred breed breeder breeders breeding breeds
breeze breezed breezes breezier breeziest breezing breezy bremen brest brethren breton brevity brew brewed brewer
breweries brewers brewery brewing brews brewster brezhnev bribe bribed bribery bribes bribing brick bricked bricking
bricklayer bricklayers bricklaying bricks bridal bridals bride bridegroom bridegrooms brides bridesmaid bridesmaids
bridge bridged bridgeport bridges bridget bridgetown bridging bridgman bridle bridled bridles bridling brie brief
briefcase briefcases briefed briefer briefest briefing briefings briefly briefs brigade brigades brigadoon briggs bright
brighten brightened brightening brightens brighter brightest brightly brightness brighton brigid brilliance brilliant
brilliantly brilliants brillo brim brimmed brimming brims brimstone brine bring bringing brings brinier briniest brink
brinks briny brisbane brisk brisked brisker briskest brisking briskly brisks bristle bristled bristles bristling bristol
brit britain britannia britannic britches british britisher briton britons brits brittany britten brittle brittler
brittlest brno broach broached broaches broaching broad broadcast broadcaster broadcasters broadcasting broadcasts
broaden broadened broadening broadens broader broadest broadly broads broadside broadsided broadsides broadsiding
broadway broadways brobdingnagian brocade brocaded brocades brocading broccoli brochure brochures brogue brogues broil
broiled broiler broilers broiling broils broke broken brokenhearted broker brokerage brokerages brokered brokering
brokers bronchitis bronco broncos bronte bronx bronze bronzed bronzes bronzing brooch brooches brood brooded brooding
broods brook brooke brooked brooking brooklyn brooks broom brooms broomstick broomsticks broth brothel brothels brother
brotherhood brotherhoods brotherly brothers broths brought brow browbeat browbeaten browbeating browbeats brown browne
browned browner brownest brownie brownies browning brownish browns brownshirt brownstone brownstones brownsville brows
browse browsed browser browsers browses browsing brubeck bruce bruckner bruise bruised bruises bruising brunch brunched
brunches brunching brunei brunelleschi brunette brunettes bruno brunswick brunt brush brushed brushes brushing brusque
brusquer brusquest brussels brutal brutalise brutalised brutalises brutalising brutalities brutality brutalize
brutalized brutalizes brutalizing brutally brute brutes brutish brutus bryan bryant btu bubble bubbled bubbles bubblier
bubbliest bubbling bubbly buber buchanan bucharest buchenwald buck bucked bucket bucketed bucketing buckets bucking
buckingham buckle buckled buckles buckling bucks bucktoothed bud budapest budded buddha buddhas buddhism buddhisms
buddhist buddhists buddies budding buddings buddy budge budged budges budget budgeted budgeting budgets budging buds
buff buffalo buffaloed buffaloes buffaloing buffed buffer buffered buffering buffers buffet buffeted buffeting buffets
buffing buffoon buffoons buffs bug bugged bugger buggers buggier buggies buggiest bugging buggy bugle bugled bugler
buglers bugles bugling bugs build builder builders building buildings builds buildup buildups built bujumbura bukhara
bukharin bulawayo bulb bulbous bulbs bulfinch bulganin bulgar bulgaria bulgarian bulgarians bulge bulged bulges bulging
bulk bulked bulkier bulkiest bulking bulks bulky bull bulldog bulldogged bulldogging bulldogs bulldoze bulldozed
bulldozer bulldozers bulldozes bulldozing bulled bullet bulletin bulletined bulletining bulletins bulletproof
bulletproofed bulletproofing bulletproofs bullets bullfight bullfighter bullfighters bullfighting bullfights bullfrog
bullfrogs bullied bullies bulling bullion bullish bulls bullshit bullshits bullshitted bullshitting bully bullying bum
bumble bumblebee bumblebees bumbled bumbles bumbling bummed bummer bummers bummest bumming bump bumped bumper bumpers
bumpier bumpiest bumping bumps bumpy bums bun bunch bunche bunched bunches bunching bundestag bundle bundled bundles
bundling bung bungalow bungalows bungle bungled bungler bunglers bungles bungling bunin bunion bunions bunk bunked
bunker bunkers bunking bunks bunnies bunny buns bunsen bunyan buoy buoyancy buoyant buoyantly buoyed buoying buoys
burbank burberry burble burbled burbles burbling burden burdened burdening burdens burdensome bureau bureaucracies
bureaucracy bureaucrat bureaucratic bureaucrats bureaus burger burgers burgess burglar burglaries burglarise burglarised
burglarises burglarising burglarize burglarized burglarizes burglarizing burglars burglary burgle burgoyne burgundian
burgundies burgundy burial burials buried buries burke burlap burlier burliest burlington burly burma burmese burn
burned burner burners burnett burning burnish burnished burnishes burnishing burns burnside burnt burp burped burping
burps burr burred burring burro burros burroughs burrow burrowed burrowing burrows burrs bursa bursar bursars burst
bursting bursts burton burundi bury burying bus busboy busboys bused buses bush bushed bushel busheled busheling
bushelled bushelling bushellings bushels bushes bushido bushier bushiest bushing bushy busied busier busies busiest
busily business businesses businesslike businessman businessmen businesswoman businesswomen busing bust busted buster
busters busting bustle bustled bustles bustling busts busy busybodies busybody busying busywork but butcher butchered
butcheries butchering butchers butchery butler butlers buts butt butte butted butter buttercup buttercups buttered
butterfingers butterflied butterflies butterfly butterflying buttering buttermilk butters butterscotch buttery buttes
butting buttock buttocks button buttoned buttonhole buttonholed buttonholes buttonholing buttoning buttons buttress
buttressed buttresses buttressing butts buxom buxtehude buy buyer buyers buying buyout buyouts buys buzz buzzard
buzzards buzzed buzzer buzzers buzzes buzzing buzzword buzzwords bye byes bygone bygones bylaw bylaws bypass bypassed
bypasses bypassing byrd byron byronic bystander bystanders byte bytes byway byways byzantine byzantines byzantium cab
cabaret cabarets cabbage cabbages cabbed cabbies cabbing cabby cabernet cabin cabinet cabinets cabins cable cabled
cables cabling caboose cabooses cabot cabral cabrini cabs cacao cacaos cache cached caches cachet cachets caching cackle
cackled cackles cackling cacti cactus cad cadaver cadavers caddie caddied caddies caddying cadence cadences cadet cadets
cadillac cadre cadres caerphilly caesar caesars cafeteria cafeterias caffeine cage caged cages cagey cagier cagiest
caging cahoot cahoots caiaphas cain cains cairo cajole cajoled cajoles cajoling cajun cajuns cake caked cakes caking
calais calamities calamity calcium calculate calculated calculates calculating calculation calculations calculator
calculators calculi calculus calcutta calder caldwell caledonia calendar calendared calendaring calendars calf calgary
calhoun cali caliban caliber calibers calibrate calibrated calibrates calibrating calibration calibrations calibre
calibres calico calicoes california californian californians caligula calk calked calking calks call callable callaghan
callao callas called caller callers calligraphy calling callings calliope callisto callous calloused callouses
callousing callously callousness callow calls callus callused calluses callusing calm calmed calmer calmest calming
calmly calmness calms calorie calories calvary calve calvert calves calvin calvinism calvinisms calvinist calvinistic
calvinists cam camaraderie cambodia cambodian cambodians cambrian cambridge camcorder camcorders came camel camellia
camellias camelopardalis camelot camels camembert camemberts cameo cameos camera cameraman cameramen cameras camerawoman
camerawomen cameroon cameroons camouflage camouflaged camouflages camouflaging camp campaign campaigned campaigner
campaigners campaigning campaigns campbell camped camper campers campground campgrounds campinas camping campos camps
campsite campsites campus campuses camus can canaan canada canadian canadians canal canaletto canals canaries canary
canaveral canberra cancel canceled canceling cancellation cancellations cancelled cancelling cancels cancer cancers
candid candidacies candidacy candidate candidates candidly candied candies candle candled candlelight candles
candlestick candlesticks candling candor candour candy candying cane caned canes canine canines caning canister
canisters canker cankered cankering cankers cannabis cannabises canned canneries cannery cannes cannibal cannibalism
cannibals cannier canniest canning cannon cannonball cannonballs cannoned cannoning cannons cannot canny canoe canoed
canoeing canoes canon canonical canons canopied canopies canopus canopy canopying cans cant cantabrigian cantaloupe
cantaloupes cantankerous canteen canteens canter canterbury cantered cantering canters canton cantonese canute canvas
canvased canvases canvasing canvass canvassed canvasser canvassers canvasses canvassing canyon canyons cap capabilities
capability capablanca capable capably capacitance capacities capacitor capacitors capacity cape caped capella caper
capered capering capers capes capet capetian capillaries capillary capital capitalisation capitalise capitalised
capitalises capitalising capitalism capitalist capitalists capitalization capitalize capitalized capitalizes
capitalizing capitals capitol capitoline capitols capitulate capitulated capitulates capitulating capitulation
capitulations capone capote capped capping cappuccino cappuccinos capra capri caprice caprices capricious capriciously
capricorn capricorns caps capsize capsized capsizes capsizing capsule capsuled capsules capsuling captain captained
captaining captains caption captioned captioning captions captivate captivated captivates captivating captive captives
captivities captivity captor captors capture captured captures capturing capuchin car caracalla caracas caramel caramels
carat carats caravaggio caravan caravans carbohydrate carbohydrates carboloy carbon carbonate carbonated carbonates
carbonating carboniferous carbons carborundum carburetor carburetors carburettor carburettors carcass carcasses
carcinogenic card cardboard carded cardiac cardiff cardigan cardigans cardinal cardinals carding cardiology cards care
cared careen careened careening careens career careered careering careers carefree careful carefuller carefullest
carefully carefulness careless carelessly carelessness cares caress caressed caresses caressing caretaker caretakers
carey cargo cargoes carib caribbean caribbeans caribou caribous caricature caricatured caricatures caricaturing carina
caring carjack carjacked carjacker carjackers carjacking carjackings carjacks carlos carlsbad carlton carlyle carnage
carnal carnap carnation carnations carnegie carnival carnivals carnivore carnivores carnivorous carnot carol caroled
carolina caroline caroling carolingian carolinian carolled carolling carols carouse caroused carousel carousels carouses
carousing carp carped carpenter carpentered carpentering carpenters carpentry carpet carpeted carpeting carpets carping
carps carriage carriages carriageway carried carrier carriers carries carrion carroll carrot carrots carry carrying
carryout cars carson cart carted cartel cartels carter cartesian carthage carthaginian cartier cartilage cartilages
carting cartographer cartographers cartography carton cartons cartoon cartooned cartooning cartoonist cartoonists
cartoons cartridge cartridges carts cartwheel cartwheeled cartwheeling cartwheels cartwright caruso carve carved carver
carves carving carvings cary casablanca casals casanova casanovas cascade cascaded cascades cascading case cased cases
casework caseworker caseworkers cash cashed cashes cashew cashews cashier cashiered cashiering cashiers cashing cashmere
casing casings casino casinos cask casket caskets casks caspar caspian cassandra cassatt casserole casseroled casseroles
casseroling cassette cassettes cassiopeia cast castaway castaways caste caster casters castes castigate castigated
castigates castigating castigation casting castings castle castled castlereagh castles castling castoff castoffs castor
castrate castrated castrates castrating castration castrations castries castro casts casual casually casualness casuals
casualties casualty cat cataclysm cataclysmic cataclysms catalan catalog cataloged cataloging catalogs catalogue
catalogued catalogues cataloguing catalonia catalyst catalysts catamaran catamarans catapult catapulted catapulting
catapults cataract cataracts catastrophe catastrophes catastrophic catawba catcall catcalled catcalling catcalls catch
catches catchier catchiest catching catchings catchment catchy catechism catechisms categorical categorically categories
categorise categorised categorises categorising categorize categorized categorizes categorizing category cater catered
caterer caterers catering caterings caterpillar caterpillars caters catfish catfishes cathay cathedral cathedrals cather
catherine catholic catholicism catholicisms catholics catiline catnap catnapped catnapping catnaps catnip cato cats
catskills catt cattier cattiest cattle catty catullus catwalk catwalks caucasian caucasians caucasoid caucasus cauchy
caucus caucused caucuses caucusing caught cauliflower cauliflowers caulk caulked caulking caulks causal causality cause
caused causes causeway causeways causing caustic caustics caution cautionary cautioned cautioning cautions cautious
cautiously cavalier cavaliers cavalries cavalry cave caveat caveats caved caveman cavemen cavendish cavern caverns caves
caviar caving cavities cavity cavort cavorted cavorting cavorts cavour caw cawed cawing caws caxton cayenne cayuga cease
ceased ceasefire ceaseless ceaselessly ceases ceasing cecil cecilia cedar cedars cede ceded cedes ceding ceiling
ceilings celebrate celebrated celebrates celebrating celebration celebrations celebrities celebrity celery celestial
celibacy celibate celibates cell cellar cellars cellini cellist cellists cello cellophane cellos cells cellular
cellulars celluloid cellulose celsius celt celtic celtics celts cement cemented cementing cements cemeteries cemetery
cenozoic censor censored censoring censors censorship censure censured censures censuring census censused censuses
censusing cent centaurus centenaries centenary centennial centennials center centered centering centerpiece centerpieces
centers centigrade centimeter centimeters centimetre centimetres centipede centipedes central centralise centralised
centralises centralising centralize centralized centralizes centralizing centrally centrals centre centred centrepiece
centrepieces centres centrifuge centring cents centuries century cepheid cepheus ceramic ceramics cerberus cereal
cereals cerebral ceremonial ceremonials ceremonies ceremonious ceremony cerenkov ceres certain certainly certainties
certainty certifiable certificate certificated certificates certificating certification certifications certified
certifies certify certifying cervantes cervical cervices cervix cesarean cesareans cessation cessations cesspool
cesspools cetus ceylon cezanne chablis chad chadwick chafe chafed chafes chaff chaffed chaffing chaffs chafing chagall
chagrin chagrined chagrining chagrins chain chained chaining chains chainsaw chainsawed chainsawing chainsaws chair
chaired chairing chairman chairmanship chairmen chairperson chairpersons chairs chairwoman chairwomen chaldean chalet
chalets chalice chalices chalk chalkboard chalkboards chalked chalkier chalkiest chalking chalks chalky challenge
challenged challenger challengers challenges challenging chamber chamberlain chambers chameleon chameleons champ
champagne champagnes champed champing champion championed championing champions championship championships champlain
champollion champs chance chanced chancellor chancellors chances chancing chandelier chandeliers chandigarh chandler
chandragupta chanel chang changchun change changeable changed changeover changeovers changes changing changsha channel
channeled channeling channelled channelling channels chant chanted chantilly chanting chants chaos chaotic chap chapel
chapels chaperon chaperone chaperoned chaperones chaperoning chaperons chaplain chaplains chaplin chapman chapped
chapping chaps chapter chapters char character characterise characterised characterises characterising characteristic
characterize characterized characterizes characterizing characters charade charades charcoal charcoals chardonnay charge
chargeable charged charger charges charging chariot chariots charisma charismatic charismatics charitable charitably
charities charity charlatan charlatans charlemagne charles charleston charlestons charley charlie charlotte
charlottetown charm charmed charmer charmers charming charms charolais charon charred charring chars chart charted
charter chartered chartering charters charting chartism chartres charts charybdis chase chased chases chasing chasm
chasms chassis chaste chasten chastened chastening chastens chaster chastest chastise chastised chastisement
chastisements chastises chastising chastity chat chateaubriand chateaus chats chattanooga chatted chatter chatterbox
chatterboxes chattered chattering chatters chatterton chattier chattiest chatting chatty chaucer chauffeur chauffeured
chauffeuring chauffeurs chautauqua chauvinism chauvinist chauvinistic chauvinists cheap cheapen cheapened cheapening
cheapens cheaper cheapest cheaply cheapness cheapskate cheapskates cheat cheated cheater cheaters cheating cheats
chechen check checkbook checkbooks checked checker checkerboard checkerboards checkered checkering checkers checking
checklist checklists checkmate checkmated checkmates checkmating checkout checkouts checkpoint checkpoints checks
checkup checkups cheddar cheek cheekbone cheekbones cheeked cheeking cheeks cheep cheeped cheeping cheeps cheer cheered
cheerful cheerfuller cheerfullest cheerfully cheerfulness cheerier cheeriest cheering cheerleader cheerleaders cheers
cheery cheese cheeseburger cheeseburgers cheesecake cheesecakes cheesecloth cheesed cheeses cheesing cheetah cheetahs
cheever chef chefs chekhov chelsea chelyabinsk chemical chemically chemicals chemist chemistry chemists chemotherapy
chengdu cheops cheque chequebook chequebooks chequed chequer chequerboard chequerboards chequered chequering chequers
cheques chequing cherish cherished cherishes cherishing cherokee cherokees cherries cherry cherub cherubim cherubs
chesapeake cheshire chess chessboard chessboards chest chester chesterfield chesterton chestnut chestnuts chests
chevalier cheviot chew chewed chewier chewiest chewing chews chewy cheyenne cheyennes chi chianti chiantis chiba chibcha
chic chicago chicagoan chicana chicano chicer chicest chick chickadee chickadees chickasaw chicken chickened chickening
chickens chicks chide chided chides chiding chief chiefer chiefest chiefly chiefs chieftain chieftains chiffon chihuahua
chihuahuas child childbearing childbirth childbirths childcare childhood childhoods childish childishly childless
childlike childproof childproofed childproofing childproofs children chile chilean chileans chili chilies chill chilled
chiller chillest chilli chillier chillies chilliest chilling chillings chills chilly chimborazo chime chimed chimera
chimes chiming chimney chimneys chimp chimpanzee chimpanzees chimps chin china chinatown chinese chink chinked chinking
chinks chinned chinning chino chinook chinooks chinos chins chintz chip chipewyan chipmunk chipmunks chipped chippendale
chipper chippers chippewa chipping chips chirico chiropractor chiropractors chirp chirped chirping chirps chisel
chiseled chiseling chiselled chiselling chisels chisinau chit chitchat chitchats chitchatted chitchatting chits
chittagong chivalrous chivalry chive chives chloe chlorinate chlorinated chlorinates chlorinating chlorine chloroform
chloroformed chloroforming chloroforms chlorophyll chocolate chocolates choctaw choice choicer choices choicest choir
choirs choke choked chokes choking cholera cholesterol chomsky chongqing choose chooses choosier choosiest choosing
choosy chop chopin chopped chopper choppered choppering choppers choppier choppiest choppiness chopping choppy chops
chopstick chopsticks choral chorals chord chords chore choreograph choreographed choreographer choreographers
choreographing choreographs choreography chores chortle chortled chortles chortling chorus chorused choruses chorusing
chose chosen chou chow chowder chowders chowed chowing chows christ christchurch christen christendom christendoms
christened christening christenings christens christian christianities christianity christians christie christina
christmas christmases christopher christs chrome chromed chromes chroming chromium chromosome chromosomes chronic
chronically chronicle chronicled chronicles chronicling chronological chronologies chronology chrysanthemum
chrysanthemums chrysostom chubbier chubbiest chubby chuck chucked chucking chuckle chuckled chuckles chuckling chucks
chug chugged chugging chugs chukchi chum chumash chummed chummier chummiest chumming chummy chump chumps chums chunk
chunkier chunkiest chunks chunky church churches churchgoer churchgoers churchill churlish churn churned churning churns
chute chutes chutzpah chuvash cicero cid cider ciders cigar cigarette cigarettes cigars cimabue cinch cinched cinches
cinching cincinnati cinder cindered cinderella cinderellas cindering cinders cinema cinemas cinerama cinnamon cipher
ciphered ciphering ciphers cipro circa circe circle circled circles circling circuit circuited circuiting circuitous
circuitry circuits circular circulars circulate circulated circulates circulating circulation circulations circulatory
circumcise circumcised circumcises circumcising circumcision circumcisions circumference circumferences circumflex
circumstance circumstanced circumstances circumstancing circumstantial circumvent circumvented circumventing
circumvention circumvents circus circuses cirrhosis cistern cisterns citation citations cite cited cites cities citing
citizen citizens citizenship citric citrus citruses city civic civics civil civilian civilians civilisation
civilisations civilise civilised civilises civilising civilities civility civilization civilizations civilize civilized
civilizes civilizing civilly clack clacked clacking clacks clad claim claimed claiming claims clairvoyance clairvoyant
clairvoyants clam clamber clambered clambering clambers clammed clammier clammiest clamming clammy clamor clamored
clamoring clamors clamour clamoured clamouring clamours clamp clampdown clampdowns clamped clamping clamps clams clan
clandestine clang clanged clanging clangs clank clanked clanking clanks clans clap clapboard clapboarded clapboarding
clapboards clapped clapper clappers clapping claps claptrap clare clarendon claret clarification clarifications
clarified clarifies clarify clarifying clarinet clarinets clarity clark clash clashed clashes clashing clasp clasped
clasping clasps class classed classes classic classical classically classics classier classiest classification
classified classifieds classifies classify classifying classing classmate classmates classroom classrooms classy clatter
clattered clattering clatters clause clauses clausewitz clausius claustrophobia claustrophobic claw clawed clawing claws
clay clean cleaned cleaner cleaners cleanest cleaning cleanings cleanlier cleanliest cleanliness cleanly cleans cleanse
cleansed cleanser cleansers cleanses cleansing cleanup cleanups clear clearance clearances cleared clearer clearest
clearing clearings clearly clearness clears cleat cleats cleavage cleavages cleave cleaved cleaver cleavers cleaves
cleaving clef clefs cleft clefts clemenceau clemency clemens clench clenched clenches clenching cleopatra clergies
clergy clergyman clergymen clergywoman clergywomen cleric clerical clerics clerk clerked clerking clerks cleveland
clever cleverer cleverest cleverly cleverness click clicked clicking clicks client clients cliff cliffhanger
cliffhangers clifford cliffs climactic climate climates climatic climax climaxed climaxes climaxing climb climbed
climber climbers climbing climbs clime climes clinch clinched clinches clinching cling clinging clings clinic clinical
clinically clinician clinicians clinics clink clinked clinking clinks clinton clio clip clipboard clipboards clipped
clipper clippers clipping clippings clips clique cliques clitoris clitorises clive cloak cloaked cloaking cloakroom
cloakrooms cloaks clobber clobbered clobbering clobbers clock clocked clocking clocks clockwise clockwork clockworks
clod clods clog clogged clogging clogs cloister cloistered cloistering cloisters clone cloned clones cloning close
closed closely closeness closeout closeouts closer closes closest closet closeted closeting closets closing closure
closures clot cloth clothe clothed clothes clothesline clotheslines clothespin clothespins clothing clotho cloths clots
clotted clotting cloud cloudburst cloudbursts clouded cloudier cloudiest clouding cloudless clouds cloudy clout clouted
clouting clouts clove cloven clover clovers cloves clovis clown clowned clowning clowns club clubbed clubbing clubhouse
clubhouses clubs cluck clucked clucking clucks clue clued clueless clues cluing clump clumped clumping clumps clumsier
clumsiest clumsily clumsiness clumsy clung clunk clunked clunking clunks cluster clustered clustering clusters clutch
clutched clutches clutching clutter cluttered cluttering clutters clyde clydesdale clytemnestra coach coached coaches
coaching coagulate coagulated coagulates coagulating coagulation coal coaled coalesce coalesced coalesces coalescing
coaling coalition coalitions coals coarse coarsely coarsen coarsened coarseness coarsening coarsens coarser coarsest
coast coastal coasted coaster coasters coasting coastline coastlines coasts coat coated coating coatings coats coax
coaxed coaxes coaxing cob cobalt cobb cobble cobbler cobblers cobblestone cobblestones cobra cobras cobs cobweb cobwebs
cocaine cochabamba cochin cochise cock cocked cockeyed cockier cockiest cockiness cocking cockney cockpit cockpits
cockroach cockroaches cocks cocktail cocktails cocky cocoa cocoas coconut coconuts cocoon cocooned cocooning cocoons
cocteau cod codded codding code coded codes coding cods cody coed coeds coeducational coefficient coefficients coerce
coerced coerces coercing coercion coercive coexist coexisted coexistence coexisting coexists coffee coffeehouse
coffeehouses coffees coffer coffers coffin coffined coffining coffins cog cogency cogent cogently cognac cognacs
cognitive cogs cohabit cohabitation cohabited cohabiting cohabits cohan cohen coherence coherent coherently cohesion
coil coiled coiling coils coimbatore coin coinage coinages coincide coincided coincidence coincidences coincidental
coincidentally coincides coinciding coined coining coins cointreau coke coked cokes coking cola colander colanders colas
colbert colby cold colder coldest coldly coldness colds cole coleridge coleslaw colette colic collaborate collaborated
collaborates collaborating collaboration collaborations collaborative collaborator collaborators collage collages
collapse collapsed collapses collapsible collapsing collar collarbone collarbones collared collaring collars collate
collated collateral collates collating collation colleague colleagues collect collectable collectables collected
collectible collectibles collecting collection collections collective collectively collectives collector collectors
collects college colleges collegiate collide collided collides colliding collie collies collins collision collisions
colloquial colloquialism colloquialisms colloquially collusion cologne colognes colombia colombian colombians colombo
colon colonel colonels colones colonial colonialism colonials colonies colonisation colonise colonised colonises
colonising colonist colonists colonization colonize colonized colonizes colonizing colons colony color colorado
colorblind colored coloreds colorful coloring colorless colors colossal colosseum colour colourblind coloured coloureds
colourful colouring colourless colours colt coltrane colts columbia columbine columbus column columnist columnists
columns coma comanche comanches comas comatose comb combat combatant combatants combated combating combative combats
combed combination combinations combine combined combines combing combining combs combustible combustibles combustion
come comeback comebacks comedian comedians comedies comedown comedowns comedy comelier comeliest comely comes comestible
comestibles comet comets comeuppance comeuppances comfier comfiest comfort comfortable comfortably comforted comforter
comforters comforting comforts comfy comic comical comics coming comings comintern comma command commandant commandants
commanded commandeer commandeered commandeering commandeers commander commanders commanding commandment commandments
commando commandos commands commas commemorate commemorated commemorates commemorating commemoration commemorations
commemorative commence commenced commencement commencements commences commencing commend commendable commendation
commendations commended commending commends comment commentaries commentary commentate commentated commentates
commentating commentator commentators commented commenting comments commerce commercial commercialise commercialised
commercialises commercialism commercialize commercialized commercializes commercially commercials commiserate
commiserated commiserates commiserating commiseration commiserations commission commissioned commissioner commissioners
commissioning commissions commit commitment commitments commits committed committee committees committing commodities
commodity commodore commodores common commoner commonest commonly commonplace commonplaces commons commonwealth
commonwealths commotion commotions communal commune communed communes communicable communicate communicated communicates
communicating communication communications communicative communicator communing communion communions communique
communiques communism communist communists communities community commutative commute commuted commuter commuters
commutes commuting como comoros compact compacted compacter compactest compacting compaction compacts companies
companion companionable companions companionship company comparable comparative comparatively comparatives compare
compared compares comparing comparison comparisons compartment compartments compass compassed compasses compassing
compassion compassionate compatibility compatible compatibles compatriot compatriots compel compelled compelling compels
compensate compensated compensates compensating compensation compensations compensatory compete competed competence
competences competent competently competes competing competition competitions competitive competitively competitor
competitors compilation compilations compile compiled compiler compilers compiles compiling complacency complacent
complain complained complaining complains complaint complaints complement complementary complemented complementing
complements complete completed completely completeness completer completes completest completing completion complex
complexes complexion complexioned complexions complexities complexity compliance compliant complicate complicated
complicates complicating complication complications complicity complied complies compliment complimentary complimented
complimenting compliments comply complying component components compose composed composer composers composes composing
composite composites composition compositions compost composted composting composts composure compound compounded
compounding compounds comprehend comprehended comprehending comprehends comprehensible comprehension comprehensions
comprehensive comprehensives compress compressed compresses compressing compression comprise comprised comprises
comprising compromise compromised compromises compromising compton compulsion compulsions compulsive compulsories
compulsory compunction compunctions computation computational computations compute computed computer computerise
computerised computerises computerising computerize computerized computerizes computerizing computers computes computing
comrade comrades comradeship comte con conakry concatenate concatenated concatenates concatenating concatenation
concatenations concave conceal concealed concealing concealment conceals concede conceded concedes conceding conceit
conceited conceits conceivable conceivably conceive conceived conceives conceiving concentrate concentrated concentrates
concentrating concentration concentrations concentric concept conception conceptions concepts conceptual conceptually
concern concerned concerning concerns concert concerted concerting concerto concertos concerts concession concessions
concierge concierges conciliate conciliated conciliates conciliating conciliation conciliatory concise concisely
conciseness conciser concisest conclude concluded concludes concluding conclusion conclusions conclusive conclusively
concoct concocted concocting concoction concoctions concocts concord concordance concorde concords concourse concourses
concrete concreted concretely concretes concreting concur concurred concurrence concurrences concurrency concurrent
concurrently concurring concurs concussion concussions condemn condemnation condemnations condemned condemning condemns
condensation condensations condense condensed condenses condensing condescend condescended condescending condescends
condescension condillac condiment condiments condition conditional conditionally conditionals conditioned conditioner
conditioners conditioning conditions condo condolence condolences condom condominium condominiums condoms condone
condoned condones condoning condor condorcet condors condos conducive conduct conducted conducting conductor conductors
conducts cone cones conestoga confection confections confederacies confederacy confederate confederated confederates
confederating confederation confederations confer conference conferences conferred conferrer conferring confers confess
confessed confesses confessing confession confessions confetti confidant confidants confide confided confidence
confidences confident confidential confidentially confidently confides confiding configurable configuration
configurations configure configured configures configuring confine confined confinement confinements confines confining
confirm confirmation confirmations confirmed confirming confirms confiscate confiscated confiscates confiscating
confiscation confiscations conflict conflicted conflicting conflicts conform conformed conforming conformist conformists
conformity conforms confound confounded confounding confounds confront confrontation confrontations confronted
confronting confronts confucian confucianism confucianisms confucians confucius confuse confused confuses confusing
confusion congeal congealed congealing congeals congenial congenital congest congested congesting congestion congests
conglomerate conglomerated conglomerates conglomerating congo congolese congratulate congratulated congratulates
congratulating congratulatory congregate congregated congregates congregating congregation congregations congress
congresses congressional congressman congressmen congresswoman congresswomen congreve congruent conical conifer
coniferous conifers conjecture conjectured conjectures conjecturing conjugal conjugate conjugated conjugates conjugating
conjugation conjugations conjunction conjunctions conjure conjured conjures conjuring connect connected connecticut
connecting connection connections connective connectivity connector connectors connects conned connemara conning
connivance connive connived connives conniving connoisseur connoisseurs connors connotation connotations connote
connoted connotes connoting conquer conquered conquering conqueror conquerors conquers conquest conquests conrad cons
conscience consciences conscientious conscious consciously consciousness consecrate consecrated consecrates consecrating
consecration consecrations consecutive consecutively consensus consensuses consent consented consenting consents
consequence consequences consequent consequential consequently conservation conservatism conservative conservatively
conservatives conservator conservatories conservators conservatory conserve conserved conserves conserving consider
considerable considerably considerate considerately consideration considerations considered considering considers
consign consigned consigning consignment consignments consigns consist consisted consistencies consistency consistent
consistently consisting consists consolation consolations console consoled consoles consolidate consolidated
consolidates consolidating consolidation consolidations consoling consonant consonants consort consorted consortia
consorting consortium consorts conspicuous conspicuously conspiracies conspiracy conspirator conspiratorial conspirators
conspire conspired conspires conspiring constable constance constancy constant constantine constantinople constantly
constants constellation constellations consternation constipate constipated constipates constipating constipation
constituencies constituency constituent constituents constitute constituted constitutes constituting constitution
constitutional constitutions constrain constrained constraining constrains constraint constraints constrict constricted
constricting constriction constrictions constricts construct constructed constructing construction constructions
constructive constructively constructs construe construed construes construing consul consular consulate consulates
consuls consult consultancy consultant consultants consultation consultations consulted consulting consults consumable
consumables consume consumed consumer consumerism consumers consumes consuming consummate consummated consummates
consummating consummation consummations consumption contact contacted contacting contacts contagion contagions
contagious contain contained container containers containing contains contaminate contaminated contaminates
contaminating contamination contemplate contemplated contemplates contemplating contemplation contemplative
contemplatives contemporaries contemporary contempt contemptible contemptuous contend contended contender contenders
contending contends content contented contentedly contenting contention contentions contentious contentment contents
contest contestant contestants contested contesting contests context contexts contextual contiguous continent
continental continentals continents contingencies contingency contingent contingents continual continually continuation
continuations continue continued continues continuing continuity continuous continuously continuum contort contorted
contorting contortion contortions contorts contour contoured contouring contours contraband contraception contraceptive
contraceptives contract contracted contracting contraction contractions contractor contractors contracts contractual
contradict contradicted contradicting contradiction contradictions contradictory contradicts contraption contraptions
contraries contrary contrast contrasted contrasting contrasts contravene contravened contravenes contravening
contravention contraventions contribute contributed contributes contributing contribution contributions contributor
contributors contributory contrite contrition contrive contrived contrives contriving control controllable controlled
controller controllers controlling controls controversial controversies controversy convalesce convalesced convalescence
convalescences convalescent convalescents convalesces convalescing convection convene convened convenes convenience
conveniences convenient conveniently convening convent convention conventional conventionally conventions convents
converge converged convergence converges converging conversant conversation conversational conversations converse
conversed conversely converses conversing conversion conversions convert converted converter converters convertible
convertibles converting converts convex convey conveyance conveyances conveyed conveying conveys convict convicted
convicting conviction convictions convicts convince convinced convinces convincing convincingly convivial convoluted
convoy convoyed convoying convoys convulse convulsed convulses convulsing convulsion convulsions convulsive conway coo
cooed cooing cook cookbook cookbooks cooked cooker cookie cookies cooking cookout cookouts cooks cool cooled cooler
coolers coolest coolidge cooling coolly coolness cools coop cooped cooper cooperate cooperated cooperates cooperating
cooperation cooperative cooperatives cooping coops coordinate coordinated coordinates coordinating coordination
coordinator coordinators coos cop cope coped copenhagen copernican copernicus copes copied copier copiers copies copilot
copilots coping copious copiously copland copley copped copper copperhead copperheads coppers copping cops copter
copters coptic copulate copulated copulates copulating copulation copy copying copyright copyrighted copyrighting
copyrights cora coral corals cord corded cordial cordiality cordially cordials cordilleras cording cordless cordoba
cordon cordoned cordoning cordons cords corduroy core cored cores corfu coring corinth corinthian corinthians coriolanus
cork corked corking corks corkscrew corkscrewed corkscrewing corkscrews corn cornbread cornea corneas corned corneille
corner cornered cornering corners cornerstone cornerstones cornet cornets cornflakes cornier corniest corning cornish
cornmeal corns cornstarch cornwall cornwallis corny corollary coronado coronaries coronary coronation coronations
coroner coroners corot corporal corporals corporate corporation corporations corps corpse corpses corpulent corpus
corpuscle corpuscles corral corralled corralling corrals correct corrected correcter correctest correcting correction
corrections corrective correctives correctly correctness corrector corrects correggio correlate correlated correlates
correlating correlation correlations correspond corresponded correspondence correspondent correspondents corresponding
corresponds corridor corridors corroborate corroborated corroborates corroborating corroboration corroborations corrode
corroded corrodes corroding corrosion corrosive corrosives corrugate corrugated corrugates corrugating corrupt corrupted
corrupter corruptest corruptible corrupting corruption corruptions corrupts corsage corsages corset corseted corseting
corsets corsica corsican cortes corteses cortex cortland corvus cosier cosies cosiest cosily cosiness cosmetic cosmetics
cosmic cosmology cosmonaut cosmonauts cosmopolitan cosmopolitans cosmos cosmoses cossack cost costar costarred
costarring costars costed costing costings costlier costliest costly costs costume costumed costumes costuming cosy cot
cotonou cotopaxi cots cotswold cottage cottages cotton cottoned cottoning cottons cottontail cottontails cottonwood
cottonwoods couch couched couches couching cougar cougars cough coughed coughing coughs could coulomb council councillor
councillors councilor councilors councils counsel counseled counseling counselings counselled counselling counsellor
counsellors counselor counselors counsels count countable countdown countdowns counted countenance countenanced
countenances countenancing counter counteract counteracted counteracting counteracts counterattack counterattacks
counterbalance countered counterexample counterfeit counterfeited counterfeiter counterfeiters counterfeiting
counterfeits countering counterpart counterparts counters countersign countersigned countersigning countersigns countess
countesses counties counting countless countries country countryman countrymen countryside countrysides countrywoman
countrywomen counts county coup couperin couple coupled couples coupling coupon coupons coups courage courageous
courageously courbet courier couriers course coursed courser courses coursing court courted courteous courteously
courtesies courtesy courthouse courthouses courting courtroom courtrooms courts courtship courtships courtyard
courtyards cousin cousins cousteau cove covenant covenanted covenanting covenants coventries coventry cover coverage
coverall coveralls covered covering coverings covers covert covertly coverts coves covet coveted coveting covetous
covets cow coward cowardice cowardly cowards cowboy cowboys cowed cower cowered cowering cowers cowgirl cowgirls cowhide
cowhides cowing cowley coworker coworkers cowper cows cox coy coyer coyest coyote coyotes cozier cozies coziest cozily
coziness cozy crab crabbe crabbed crabbier crabbiest crabbing crabby crabs crack crackdown crackdowns cracked cracker
crackers cracking crackle crackled crackles crackling crackpot crackpots cracks cradle cradled cradles cradling craft
crafted craftier craftiest craftily crafting crafts craftsman craftsmanship craftsmen crafty crag craggier craggiest
craggy crags craig cram crammed cramming cramp cramped cramping cramps crams cranach cranberries cranberry crane craned
cranes craning cranium craniums crank cranked crankier crankiest cranking cranks cranky cranmer crannies cranny crap
crapped crappier crappiest crapping crappy craps crash crashed crashes crashing crass crasser crassest crate crated
crater cratered cratering craters crates crating cravat cravats crave craved craves craving cravings crawl crawled
crawling crawls crayfish crayfishes crayon crayoned crayoning crayons craze crazed crazes crazier crazies craziest
crazily craziness crazing crazy creak creaked creakier creakiest creaking creaks creaky cream creamed creamier creamiest
creaming creams creamy crease creased creases creasing create created creates creating creation creations creative
creatively creatives creativity creator creators creature creatures credence credential credentials credibility credible
credibly credit creditable credited crediting creditor creditors credits credo credos credulous cree creed creeds creek
creeks creep creepier creepiest creeping creeps creepy cremate cremated cremates cremating cremation cremations
crematoria crematorium crematoriums creole creoles creon crepe crepes crept crescendo crescendos crescent crescents
crest crested crestfallen cresting crests cretaceous cretan crete cretin cretinous cretins crevasse crevasses crevice
crevices crew crewed crewing crews crib cribbed cribbing cribs crichton crick cricked cricket crickets cricking cricks
cried cries crime crimea crimean crimes criminal criminally criminals crimp crimped crimping crimps crimson crimsoned
crimsoning crimsons cringe cringed cringes cringing crinkle crinkled crinkles crinklier crinkliest crinkling crinkly
criollo cripple crippled cripples crippling crises crisis crisp crisped crisper crispest crispier crispiest crisping
crisply crisps crispy crisscross crisscrossed crisscrosses crisscrossing criteria criterion critic critical critically
criticise criticised criticises criticising criticism criticisms criticize criticized criticizes criticizing critics
critique critiqued critiques critiquing critter critters croak croaked croaking croaks croat croatia croatian croatians
croats croce crochet crocheted crocheting crochets crock crockery crockett crocks crocodile crocodiles crocus crocuses
croesus crofts croissant croissants cromwell cromwellian cronies cronus crony crook crooked crookeder crookedest crookes
crooking crooks croon crooned crooner crooners crooning croons crop cropped cropping crops croquet crosby cross crossbow
crossbows crosscheck crosschecked crosschecking crosschecks crossed crosser crosses crossest crossfire crossfires
crossing crossings crossover crossovers crossroad crossroads crosstown crosswalk crosswalks crossword crosswords crotch
crotches crouch crouched crouches crouching crow crowbar crowbars crowd crowded crowding crowds crowed crowing crown
crowned crowning crowns crows crucial crucially crucified crucifies crucifix crucifixes crucifixion crucifixions crucify
crucifying crud cruddier cruddiest cruddy crude crudely cruder crudest crudity cruel crueler cruelest crueller cruellest
cruelly cruelties cruelty cruikshank cruise cruised cruiser cruisers cruises cruising crumb crumbed crumbing crumble
crumbled crumbles crumblier crumbliest crumbling crumbly crumbs crummier crummiest crummy crumple crumpled crumples
crumpling crunch crunched crunches crunchier crunchiest crunching crunchy crusade crusaded crusader crusaders crusades
crusading crush crushed crushes crushing crust crustacean crustaceans crusted crustier crustiest crusting crusts crusty
crutch crutches crux cruxes cry crybabies crybaby crying cryings crypt cryptic cryptically crypts crystal crystallise
crystallised crystallises crystallising crystallize crystallized crystallizes crystallizing crystals ctesiphon cub cuba
cuban cubans cube cubed cubes cubic cubicle cubicles cubing cubs cuckoo cuckoos cucumber cucumbers cuddle cuddled
cuddles cuddlier cuddliest cuddling cuddly cue cued cues cuff cuffed cuffing cuffs cuing cuisinart cuisine cuisines
culbertson culinary cull culled culling culls culminate culminated culminates culminating culmination culminations
culpability culpable culprit culprits cult cultivate cultivated cultivates cultivating cultivation cults cultural
culturally culture cultured cultures culturing cumberland cumbersome cumming cummings cums cumulative cunning cunninger
cunningest cunningly cup cupboard cupboards cupcake cupcakes cupful cupfuls cupid cupped cupping cups cur curable
curacao curator curators curb curbed curbing curbs curd curdle curdled curdles curdling curds cure cured cures curfew
curfews curie curing curio curios curiosities curiosity curious curiously curitiba curl curled curler curlers curlier
curliest curling curls curly currant currants currencies currency current currently currents curricula curriculum
curried curries curry currying curse cursed curses cursing cursor cursors cursory curt curtail curtailed curtailing
curtails curtain curtained curtaining curtains curter curtest curtsied curtsies curtsy curtsying curvature curvatures
curve curved curves curvier curviest curving curvy cushion cushioned cushioning cushions cuss cussed cusses cussing
custard custards custer custodial custodian custodians custody custom customarily customary customer customers
customisation customise customised customises customising customization customize customized customizes customizing
customs cut cutback cutbacks cute cutely cuteness cuter cutest cuticle cuticles cutlery cutlet cutlets cutoff cutoffs
cuts cutter cutters cutthroat cutthroats cutting cuttings cuzco cyanide cybele cybernetics cyberspace cyclades cycle
cycled cycles cyclic cyclical cycling cyclist cyclists cyclone cyclones cyclops cygnus cylinder cylinders cylindrical
cymbal cymbals cynic cynical cynically cynicism cynics cynthia cypress cypresses cyprian cypriot cypriots cyprus cyril
cyrillic cyrus cyst cysts czar czars czech czechoslovakia czechs czerny dab dabbed dabbing dabble dabbled dabbles
dabbling dabs dachau dachshund dachshunds dacron dacrons dad dada dadaism daddies daddy dads daedalus daemon daffodil
daffodils daft dagger daggers daguerre dagwood dahomey dailies daily daintier dainties daintiest daintily dainty dairies
dairy dais daises daisies daisy dakar dakota dakotan dakotas dale dali dallas dallied dallies dally dallying dalmatian
dalmatians dalton dam damage damaged damages damaging damascus dame dames damien dammed damming damn damnation damned
damnedest damning damns damocles damp damped dampen dampened dampening dampens damper dampers dampest damping dampness
damps dams damsel damsels dana dance danced dancer dancers dances dancing dandelion dandelions dandier dandies dandiest
dandruff dandy dane danelaw danes danger dangerous dangerously dangers dangle dangled dangles dangling daniel daniels
danish dank danker dankest dante danton danube danubian daphne dapper dapperer dapperest dardanelles dare dared
daredevil daredevils dares darfur daring darius darjeeling dark darken darkened darkening darkens darker darkest darkly
darkness darkroom darkrooms darling darlings darn darned darneder darnedest darning darns darrow dart darted darting
dartmoor dartmouth darts darvon darwin darwinian darwinism dash dashboard dashboards dashed dashes dashing dastardly
data database databases date dated dates dating datum daub daubed daubing daubs daughter daughters daumier daunt daunted
daunting dauntless daunts davao davenport david davids davies davis davy dawdle dawdled dawdles dawdling dawes dawn
dawned dawning dawns dawson day daybreak daydream daydreamed daydreamer daydreamers daydreaming daydreams daylight days
daytime dayton daze dazed dazes dazing dazzle dazzled dazzles dazzling deacon deaconess deaconesses deacons dead deaden
deadened deadening deadens deader deadest deadlier deadliest deadline deadlines deadlock deadlocked deadlocking
deadlocks deadly deadpan deadpanned deadpanning deadpans deaf deafen deafened deafening deafens deafer deafest deafness
deal dealer dealers dealership dealerships dealing dealings deals dealt dean deans dear dearer dearest dearly dears
dearth dearths death deathbed deathbeds deaths deathtrap deathtraps deaves debase debased debasement debasements debases
debasing debatable debate debated debates debating debaucheries debauchery debilitate debilitated debilitates
debilitating debilities debility debit debited debiting debits debonair deborah debrief debriefed debriefing debriefings
debriefs debris debs debt debtor debtors debts debug debugged debugger debugging debugs debunk debunked debunking
debunks debussy debut debuted debuting debuts dec decade decadence decadent decadents decades decaf decaffeinate
decaffeinated decaffeinates decaffeinating decal decalogue decals decanter decanters decapitate decapitated decapitates
decapitating decathlon decathlons decatur decay decayed decaying decays deccan decease deceased deceases deceasing
deceit deceitful deceitfully deceitfulness deceits deceive deceived deceives deceiving december decembers decencies
decency decent decently decentralise decentralised decentralises decentralising decentralize decentralized decentralizes
decentralizing deception deceptions deceptive deceptively decibel decibels decide decided decidedly decides deciding
deciduous decimal decimals decimate decimated decimates decimating decipher deciphered deciphering deciphers decision
decisions decisive decisively deck decked decker decking decks declaration declarations declare declared declares
declaring declension decline declined declines declining decode decoded decoder decodes decoding decompose decomposed
decomposes decomposing decomposition decor decorate decorated decorates decorating decoration decorations decorative
decorator decorators decorous decors decorum decoy decoyed decoying decoys decrease decreased decreases decreasing
decree decreed decreeing decrees decrepit decried decries decriminalise decriminalised decriminalises decriminalize
decriminalized decriminalizes decry decrying dedicate dedicated dedicates dedicating dedication dedications deduce
deduced deduces deducing deduct deducted deductible deductibles deducting deduction deductions deductive deducts dee
deed deeded deeding deeds deem deemed deeming deems deep deepen deepened deepening deepens deeper deepest deeply deeps
deer deface defaced defaces defacing defamation defamatory defame defamed defames defaming default defaulted defaulting
defaults defeat defeated defeating defeatist defeatists defeats defecate defecated defecates defecating defect defected
defecting defection defections defective defectives defector defectors defects defence defenced defenceless defences
defencing defend defendant defendants defended defender defenders defending defends defense defensed defenseless
defenses defensible defensing defensive defensively defer deference deferential deferred deferring defers defiance
defiant defiantly deficiencies deficiency deficient deficit deficits defied defies defile defiled defiles defiling
definable define defined defines defining definite definitely definition definitions definitive definitively deflate
deflated deflates deflating deflation deflect deflected deflecting deflection deflections deflects defoe deforestation
deform deformation deformations deformed deforming deformities deformity deforms defraud defrauded defrauding defrauds
defrost defrosted defrosting defrosts deft defter deftest deftly defunct defuse defused defuses defusing defy defying
degas degenerate degenerated degenerates degenerating degeneration degradation degrade degraded degrades degrading
degree degrees dehydrate dehydrated dehydrates dehydrating dehydration deified deifies deify deifying deign deigned
deigning deigns deimos deirdre deities deity deject dejected dejectedly dejecting dejection dejects delacroix delaware
delawarean delawareans delawares delay delayed delaying delays delectable delegate delegated delegates delegating
delegation delegations delete deleted deleterious deletes deleting deletion deletions delgado delhi deli deliberate
deliberated deliberately deliberates deliberating deliberation deliberations delibes delicacies delicacy delicate
delicately delicatessen delicatessens delicious deliciously delight delighted delightful delightfully delighting
delights delilah delimit delimited delimiter delimiters delimiting delimits delineate delineated delineates delineating
delinquencies delinquency delinquent delinquents delirious deliriously delirium deliriums delis delius deliver
deliverance delivered deliveries delivering delivers delivery delmonico delphi delphic delphinus delta deltas delude
deluded deludes deluding deluge deluged deluges deluging delusion delusions deluxe delve delved delves delving demagogic
demagogue demagogues demand demanded demanding demands demavend demean demeaned demeaning demeanor demeanour demeans
demented dementia demerit demerits demerol demeter demise demised demises demising demo democracies democracy democrat
democratic democratically democrats democritus demoed demographic demographics demoing demolish demolished demolishes
demolishing demolition demolitions demon demonic demons demonstrably demonstrate demonstrated demonstrates demonstrating
demonstration demonstrations demonstrative demonstratives demonstrator demonstrators demoralise demoralised demoralises
demoralising demoralize demoralized demoralizes demoralizing demos demosthenes demote demoted demotes demoting demotion
demotions demount dempsey demure demurely demurer demurest den deneb denial denials denied denies denigrate denigrated
denigrates denigrating denim denims denmark denomination denominations denominator denominators denote denoted denotes
denoting denounce denounced denounces denouncing dens dense densely denser densest densities density dent dental dented
denting dentist dentistry dentists denton dents denture dentures denunciation denunciations denver deny denying
deodorant deodorants deodorise deodorised deodorises deodorising deodorize deodorized deodorizes deodorizing depart
departed departing department departmental departments departs departure departures depend dependable dependant
dependants depended dependence dependencies dependency dependent dependents depending depends depict depicted depicting
depiction depicts deplete depleted depletes depleting depletion deplorable deplorably deplore deplored deplores
deploring deploy deployed deploying deployment deployments deploys deport deportation deportations deported deporting
deportment deports depose deposed deposes deposing deposit deposited depositing deposits depot depots deprave depraved
depraves depraving depravities depravity deprecate deprecated deprecates deprecating depreciate depreciated depreciates
depreciating depreciation depress depressed depresses depressing depressingly depression depressions deprivation
deprivations deprive deprived deprives depriving depth depths deputies deputy derail derailed derailing derailment
derailments derails derange deranged deranges deranging derbies derby derelict derelicts deride derided derides deriding
derision derivation derivations derivative derivatives derive derived derives deriving derogatory derrick derricks
descartes descend descendant descendants descended descendent descending descends descent descents describable describe
described describes describing description descriptions descriptive descriptor descriptors desecrate desecrated
desecrates desecrating desecration desegregate desegregated desegregates desegregating desegregation desert deserted
deserter deserters deserting deserts deserve deserved deserves deserving design designate designated designates
designating designation designations designed designer designers designing designs desirability desirable desire desired
desires desiring desirous desist desisted desisting desists desk desks desktop desktops desolate desolated desolates
desolating desolation despair despaired despairing despairs desperate desperately desperation despicable despise
despised despises despising despite despondent despondently despot despotic despots dessert desserts destabilise
destabilize destination destinations destine destined destines destinies destining destiny destitute destitution destroy
destroyed destroyer destroyers destroying destroys destruction destructive detach detachable detached detaches detaching
detachment detachments detail detailed detailing details detain detained detaining detains detect detectable detected
detecting detection detective detectives detector detectors detects detentes detention detentions deter detergent
detergents deteriorate deteriorated deteriorates deteriorating deterioration determinable determination determinations
determine determined determiner determiners determines determining determinism deterministic deterred deterrence
deterrent deterrents deterring deters detest detested detesting detests dethrone dethroned dethrones dethroning detonate
detonated detonates detonating detonation detonations detonator detonators detour detoured detouring detours detox
detoxed detoxes detoxing detract detracted detracting detracts detriment detrimental detriments detroit deuteronomy
devaluation devaluations devalue devalued devalues devaluing devanagari devastate devastated devastates devastating
devastation develop developed developer developers developing development developments develops devi deviant deviants
deviate deviated deviates deviating deviation deviations device devices devil deviled deviling devilish devilled
devilling devils devious devise devised devises devising devoid devolution devolve devolved devolves devolving devon
devonian devote devoted devotedly devotee devotees devotes devoting devotion devotions devour devoured devouring devours
devout devouter devoutest devoutly dew dewar dewey dexedrine dexter dexterity dexterous dhaka dhaulagiri diabetes
diabetic diabetics diabolical diaghilev diagnose diagnosed diagnoses diagnosing diagnosis diagnostic diagnostics
diagonal diagonally diagonals diagram diagrammed diagramming diagrams dial dialect dialects dialed dialing dialings
dialled dialling diallings dialog dialogue dialogues dials diameter diameters diametrically diamond diamonds diana
diaper diapered diapering diapers diaphragm diaphragms diaries diarrhea diarrhoea diary diaspora diatribe dice diced
dices dicey dichotomies dichotomy dicier diciest dicing dick dickens dickinson dicks dictaphone dictate dictated
dictates dictating dictation dictations dictator dictatorial dictators dictatorship dictatorships diction dictionaries
dictionary did diderot dido die died diefenbaker dies diesel dieseled dieseling diesels diet dietaries dietary dieted
dieting dietrich diets differ differed difference differences different differential differentiate differentiated
differentiates differently differing differs difficult difficulties difficulty diffuse diffused diffuses diffusing
diffusion dig digest digested digestible digesting digestion digestions digestive digests digging digit digital
digitally digitise digitised digitises digitising digitize digitized digitizes digitizing digits dignified dignifies
dignify dignifying dignitaries dignitary dignities dignity digress digressed digresses digressing digression digressions
digs dijon dike diked dikes diking dilapidated dilapidation dilate dilated dilates dilating dilation dilemma dilemmas
diligence diligent diligently dill dills dilute diluted dilutes diluting dilution dimaggio dime dimension dimensional
dimensions dimer dimes diminish diminished diminishes diminishing diminutive diminutives dimly dimmed dimmer dimmest
dimming dimple dimpled dimples dimpling dims din dinah dine dined diner diners dines dinghies dinghy dingier dingiest
dingy dining dinned dinner dinnered dinnering dinners dinning dinosaur dinosaurs dins diocese dioceses diocletian
diogenes dionysian dionysus dior dioxide dip diphtheria diphthong diphthongs diploma diplomacy diplomas diplomat
diplomata diplomatic diplomatically diplomats dipped dipping dips dipstick dipsticks dirac dire direct directed directer
directest directing direction directions directive directives directly directness director directories directors
directory directs direr direst dirge dirges dirichlet dirt dirtied dirtier dirties dirtiest dirty dirtying dis
disabilities disability disable disabled disables disabling disadvantage disadvantaged disadvantages disadvantaging
disaffect disaffected disaffecting disaffects disagree disagreeable disagreeably disagreed disagreeing disagreement
disagreements disagrees disallow disallowed disallowing disallows disambiguate disappear disappearance disappearances
disappeared disappearing disappears disappoint disappointed disappointing disappointment disappoints disapproval
disapprove disapproved disapproves disapproving disapprovingly disarm disarmament disarmed disarming disarms disarray
disarrayed disarraying disarrays disaster disasters disastrous disastrously disavow disavowal disavowals disavowed
disavowing disavows disband disbanded disbanding disbands disbelief disbelieve disbelieved disbelieves disbelieving
disburse disbursed disbursement disbursements disburses disbursing disc discard discarded discarding discards discern
discerned discernible discerning discerns discharge discharged discharges discharging disciple disciples disciplinarian
disciplinary discipline disciplined disciplines disciplining disclaim disclaimed disclaimer disclaimers disclaiming
disclaims disclose disclosed discloses disclosing disclosure disclosures disco discoed discoing discolor discoloration
discolorations discolored discoloring discolors discolour discolouration discoloured discolouring discolours discomfort
discomforted discomforting discomforts disconcert disconcerted disconcerting disconcerts disconnect disconnected
disconnecting disconnection disconnections disconnects disconsolate disconsolately discontent discontented discontenting
discontents discontinue discontinued discontinues discontinuing discontinuity discord discordant discorded discording
discords discos discount discounted discounting discounts discourage discouraged discouragement discourages discouraging
discourse discoursed discourses discoursing discourteous discourtesies discourtesy discover discovered discoverer
discoverers discoveries discovering discovers discovery discredit discredited discrediting discredits discreet
discreeter discreetest discreetly discrepancies discrepancy discrete discretion discretionary discriminate discriminated
discriminates discriminating discrimination discriminatory discs discus discuses discuss discussed discusses discussing
discussion discussions disdain disdained disdainful disdaining disdains disease diseased diseases disembark
disembarkation disembarked disembarking disembarks disenchant disenchanted disenchanting disenchantment disenchants
disenfranchise disengage disengaged disengages disengaging disentangle disentangled disentangles disentangling disfavor
disfavored disfavoring disfavors disfavour disfavoured disfavouring disfavours disfigure disfigured disfigurement
disfigurements disfigures disfiguring disgrace disgraced disgraceful disgracefully disgraces disgracing disgruntle
disgruntled disgruntles disgruntling disguise disguised disguises disguising disgust disgusted disgusting disgustingly
disgusts dish dishearten disheartened disheartening disheartens dished dishes dishevel disheveled disheveling
dishevelled dishevelling dishevels dishing dishonest dishonestly dishonesty dishonor dishonorable dishonorably
dishonored dishonoring dishonors dishonour dishonourable dishonourably dishonoured dishonouring dishonours dishtowel
dishtowels dishwasher dishwashers disillusion disillusioned disillusioning disillusions disincentive disinfect
disinfectant disinfectants disinfected disinfecting disinfects disingenuous disinherit disinherited disinheriting
disinherits disintegrate disintegrated disintegrates disintegrating disintegration disinterest disinterested
disinterests disjoint disjointed disjointing disjoints disk diskette diskettes disks dislike disliked dislikes disliking
dislocate dislocated dislocates dislocating dislocation dislocations dislodge dislodged dislodges dislodging disloyal
disloyalty dismal dismally dismantle dismantled dismantles dismantling dismay dismayed dismaying dismays dismember
dismembered dismembering dismembers dismiss dismissal dismissals dismissed dismisses dismissing dismissive dismount
dismounted dismounting dismounts disney disneyland disobedience disobedient disobey disobeyed disobeying disobeys
disorder disordered disordering disorderly disorders disorganise disorganised disorganises disorganising disorganize
disorganized disorganizes disorganizing disorient disorientation disoriented disorienting disorients disown disowned
disowning disowns disparage disparaged disparages disparaging disparate disparities disparity dispassionate dispatch
dispatched dispatches dispatching dispel dispelled dispelling dispels dispensable dispensaries dispensary dispensation
dispensations dispense dispensed dispenser dispensers dispenses dispensing dispersal disperse dispersed disperses
dispersing dispersion dispirit dispirited dispiriting dispirits displace displaced displacement displacements displaces
displacing display displayed displaying displays displease displeased displeases displeasing displeasure disposable
disposables disposal disposals dispose disposed disposes disposing disposition dispositions dispossess dispossessed
dispossesses dispossessing disprove disproved disproves disproving dispute disputed disputes disputing disqualified
disqualifies disqualify disqualifying disquiet disquieted disquieting disquiets disraeli disregard disregarded
disregarding disregards disrepair disreputable disrepute disrespect disrespected disrespectful disrespecting disrespects
disrupt disrupted disrupting disruption disruptions disruptive disrupts dissatisfied dissatisfies dissatisfy
dissatisfying dissect dissected dissecting dissection dissections dissects dissed disseminate disseminated disseminates
disseminating dissemination dissension dissensions dissent dissented dissenter dissenters dissenting dissents
dissertation dissertations disservice disservices disses dissidence dissident dissidents dissimilar dissimilarity
dissing dissipate dissipated dissipates dissipating dissipation dissociate dissociated dissociates dissociating
dissociation dissolute dissolution dissolve dissolved dissolves dissolving dissonance dissonances dissuade dissuaded
dissuades dissuading distance distanced distances distancing distant distantly distaste distasteful distastefully
distastes distend distended distending distends distention distentions distil distill distillation distillations
distilled distiller distilleries distillers distillery distilling distills distils distinct distincter distinctest
distinction distinctions distinctive distinctively distinctly distinguish distinguished distinguishes distinguishing
distort distorted distorter distorting distortion distortions distorts distract distracted distracting distraction
distractions distracts distraught distress distressed distresses distressing distressingly distribute distributed
distributes distributing distribution distributions distributor distributors district districts distrust distrusted
distrustful distrustfully distrusting distrusts disturb disturbance disturbances disturbed disturbing disturbs disuse
disused disuses disusing ditch ditched ditches ditching dither dithered dithering dithers ditties ditto dittoed dittoing
dittos ditty dive dived diver diverge diverged divergence divergences divergent diverges diverging divers diverse
diversified diversifies diversify diversifying diversion diversions diversities diversity divert diverted diverting
diverts dives divest divested divesting divests divide divided dividend dividends divider dividers divides dividing
divine divined divinely diviner divines divinest diving divining divinities divinity divisible division divisions
divisive divisor divisors divorce divorced divorces divorcing divulge divulged divulges divulging dixie dixiecrat
dixieland dixielands dizzied dizzier dizzies dizziest dizziness dizzy dizzying djibouti dnepropetrovsk dniester doberman
dobro docile dock docked docket docketed docketing dockets docking docks doctor doctorate doctorates doctored doctoring
doctors doctrine doctrines document documentaries documentary documentation documented documenting documents dodge
dodged dodges dodging dodgson dodo doe doer doers does dog dogged doggedly doggerel dogging doggone doggoner doggones
doggonest doggoning doghouse doghouses dogma dogmas dogmatic dogs dogwood dogwoods doha doilies doily doing dolby
doldrums dole doled doleful dolefully doles doling doll dollar dollars dolled dollhouse dollhouses dollies dolling
dollop dolloped dolloping dollops dolls dolly dolphin dolphins domain domains dome domed domes domestic domesticate
domesticated domesticates domesticating domesticity domestics domicile domiciled domiciles domiciling dominance dominant
dominants dominate dominated dominates dominating domination domineer domineered domineering domineers doming dominic
dominica dominican dominicans dominick dominion dominions dominique domino dominoes domitian don dona donate donated
donatello donates donating donation donations done donetsk donkey donkeys donna donne donor donors dons doodad doodads
doodle doodled doodles doodling doohickey doohickeys doolittle doom doomed dooming dooms doomsday door doorbell
doorbells doorknob doorknobs doorman doormat doormats doormen doors doorstep doorsteps doorway doorways dope doped dopes
dopey dopier dopiest doping doppler dorcas dorian doric doris dork dorkier dorkiest dorks dorky dorm dormant dormitories
dormitory dorms dorsal dorset dortmund dosage dosages dose dosed doses dosing dossier dossiers dostoevsky dot dote doted
dotes doting dots dotted dotting douala double doubled doubles doubling doubly doubt doubted doubtful doubtfully
doubting doubtless doubts dough doughnut doughnuts douglas douglass dour dourer dourest douro douse doused douses
dousing dove dover doves dow dowdier dowdies dowdiest dowdy down downcast downed downer downers downfall downfalls
downgrade downgraded downgrades downgrading downhearted downhill downhills downier downiest downing download downloaded
downloading downloads downplay downplayed downplaying downplays downpour downpours downright downs downsize downsized
downsizes downsizing downstairs downstate downstream downtime downtown downtrodden downturn downturns downward downwards
downwind downy dowries dowry doyle dozed dozen dozens dozes dozing drab drabber drabbest drabs draco draconian dracula
draft drafted draftier draftiest drafting drafts draftsman draftsmen drafty drag dragged dragging dragon dragonflies
dragonfly dragons drags drain drainage drained draining drains drake drakes drama dramamine dramas dramatic dramatically
dramatics dramatisation dramatisations dramatise dramatised dramatises dramatising dramatist dramatists dramatization
dramatizations dramatize dramatized dramatizes dramatizing drambuie drank drape draped draperies drapery drapes draping
drastic drastically draught draughtier draughtiest draughts draughtsman draughtsmen draughty dravidian draw drawback
drawbacks drawbridge drawbridges drawer drawers drawing drawings drawl drawled drawling drawls drawn draws dread dreaded
dreadful dreadfully dreading dreadlocks dreads dream dreamed dreamer dreamers dreamier dreamiest dreaming dreams dreamt
dreamy drearier dreariest dreary dredge dredged dredges dredging dregs dreiser drench drenched drenches drenching
dresden dress dressed dresser dressers dresses dressier dressiest dressing dressings dressmaker dressmakers dressy drew
dreyfus dribble dribbled dribbles dribbling dried drier driers dries driest drift drifted drifter drifters drifting
drifts driftwood drill drilled drilling drills drily drink drinkable drinker drinkers drinking drinkings drinks drip
dripped dripping drips drive drivel driveled driveling drivelled drivelling drivels driven driver drivers drives
driveway driveways driving drivings drizzle drizzled drizzles drizzling droll droller drollest drone droned drones
droning drool drooled drooling drools droop drooped drooping droops drop dropout dropouts dropped dropping droppings
drops dross drought droughts drove droves drown drowned drowning drownings drowns drowse drowsed drowses drowsier
drowsiest drowsily drowsiness drowsing drowsy drudge drudged drudgery drudges drudging drug drugged drugging druggist
druggists drugs drugstore drugstores drum drummed drummer drummers drumming drums drumstick drumsticks drunk drunkard
drunkards drunken drunkenly drunkenness drunker drunkest drunks dry dryden dryer dryers drying dryly dryness drys dual
dualism dub dubai dubbed dubbing dubious dubiously dublin dubrovnik dubs duchamp duchess duchesses duck ducked ducking
duckling ducklings ducks duct ducts dud dude duded dudes duding dudley duds duel dueled dueling duelled duelling
duellings duels duet duets duff dug dugout dugouts duisburg duke dukes dull dulled duller dulles dullest dulling
dullness dulls dully duluth duly dumas dumb dumbbell dumbbells dumber dumbest dumbfound dumbfounded dumbfounding
dumbfounds dummies dummy dump dumped dumpier dumpiest dumping dumpling dumplings dumps dumpster dumpy dunant dunbar
duncan dunce dunces dune dunedin dunes dung dunged dungeon dungeons dunging dungs dunk dunked dunking dunkirk dunks
dunno duo duos dupe duped dupes duping duplex duplexes duplicate duplicated duplicates duplicating duplication duplicity
dupont durability durable durant duration durban duress durham durhams during durkheim duroc dushanbe dusk duskier
duskiest dusky dust dustbin dusted dustier dustiest dusting dustmen dustpan dustpans dusts dusty dutch dutchman dutchmen
duties dutiful dutifully duty duvalier duvet dvina dwarf dwarfed dwarfing dwarfs dwell dweller dwellers dwelling
dwellings dwells dwelt dwindle dwindled dwindles dwindling dye dyed dyeing dyes dying dyke dyked dykes dyking dylan
dynamic dynamical dynamically dynamics dynamism dynamite dynamited dynamites dynamiting dynamo dynamos dynasties dynasty
dysentery dysfunction dysfunctional dysfunctions dyslexia dyslexic dyslexics dzungaria each eager eagerer eagerest
eagerly eagerness eagle eagles eakins ear earache earaches eardrum eardrums earhart earl earlier earliest earlobe
earlobes earls early earmark earmarked earmarking earmarks earmuff earmuffs earn earned earner earners earnest earnestly
earnestness earnests earning earnings earns earphone earphones earplug earplugs earring earrings ears earshot
earsplitting earth earthed earthier earthiest earthiness earthing earthlier earthliest earthly earthquake earthquakes
earths earthshaking earthworm earthworms earthy earwax ease eased easel easels eases easier easiest easily easing east
eastbound easter easterlies easterly eastern easterner easterners easters eastman easts eastward eastwards easy
easygoing eat eaten eater eateries eaters eatery eating eats eave eaves eavesdrop eavesdropped eavesdropper
eavesdroppers eavesdropping eavesdrops ebb ebbed ebbing ebbs ebert ebola ebonics ebonies ebony ebro ebullience ebullient
eccentric eccentricities eccentricity eccentrics ecclesiastes ecclesiastical echo echoed echoes echoing eclectic eclipse
eclipsed eclipses eclipsing ecological ecologically ecologist ecologists ecology economic economical economically
economics economies economise economised economises economising economist economists economize economized economizes
economizing economy ecosystem ecosystems ecstasies ecstasy ecstatic ecuador ecuadoran ecuadorans ecuadorian ecuadorians
ecumenical eczema edam edams edda eddied eddies eddington eddy eddying eden edens edgar edge edged edger edges edgewise
edgier edgiest edging edgy edible edibles edict edicts edification edifice edifices edified edifies edify edifying
edinburgh edison edit edited editing edition editions editor editorial editorials editors editorship edits edmonton
edsel educate educated educates educating education educational educationally educations educator educators edward
edwardian edwards edwin eel eels eerie eerier eeriest eerily effect effected effecting effective effectively
effectiveness effects effectual effeminate effervescence effervescent efficiencies efficiency efficient efficiently
effigies effigy effort effortless effortlessly efforts effusive effusively egalitarian egalitarianism egalitarians egg
egged egghead eggheads egging eggplant eggplants eggs eggshell eggshells ego egocentric egocentrics egoism egos egotism
egotist egotistical egotists egregious egregiously egypt egyptian egyptians egyptology ehrlich eichmann eiffel
eigenvalue einstein einsteins eire eisenhower eisenstein either ejaculate ejaculated ejaculates ejaculating ejaculation
ejaculations eject ejected ejecting ejection ejections ejects eke eked ekes eking elaborate elaborated elaborately
elaborates elaborating elaboration elaborations elaine elam elapse elapsed elapses elapsing elastic elasticity elastics
elate elated elates elating elation elba elbe elbert elbow elbowed elbowing elbowroom elbows elbrus elder elderly elders
eldest elect elected electing election elections elective electives elector electoral electorate electorates electors
electra electric electrical electrically electrician electricians electricity electrified electrifies electrify
electrifying electrocute electrocuted electrocutes electrocuting electrocution electrocutions electrode electrodes
electrolysis electron electronic electronically electronics electrons electrostatic elects elegance elegant elegantly
elegies elegy element elemental elementary elements elephant elephants elevate elevated elevates elevating elevation
elevations elevator elevators elfin elgar eli elias elicit elicited eliciting elicits eligibility eligible elijah
eliminate eliminated eliminates eliminating elimination eliminations eliot elisabeth elisha elite elites elitism elitist
elitists elizabeth elizabethan elizabethans elk elks ellington ellipse ellipses ellipsis elliptic elliptical ellis elm
elms elohim elongate elongated elongates elongating elope eloped elopement elopements elopes eloping eloquence eloquent
eloquently else elsewhere elsinore elucidate elucidated elucidates elucidating elude eluded eludes eluding elul elusive
elves elysian elysium elysiums emaciate emaciated emaciates emaciating email emailed emailing emails emanate emanated
emanates emanating emancipate emancipated emancipates emancipating emancipation embalm embalmed embalming embalms
embankment embankments embargo embargoed embargoes embargoing embark embarked embarking embarks embarrass embarrassed
embarrasses embarrassing embarrassingly embarrassment embarrassments embassies embassy embattled embed embedded
embedding embeds embellish embellished embellishes embellishing embellishment embellishments ember embers embezzle
embezzled embezzlement embezzler embezzlers embezzles embezzling embitter embittered embittering embitters emblazon
emblazoned emblazoning emblazons emblem emblems embodied embodies embodiment embody embodying emboss embossed embosses
embossing embrace embraced embraces embracing embroider embroidered embroideries embroidering embroiders embroidery
embroil embroiled embroiling embroils embryo embryonic embryos emcee emceed emceeing emcees emerald emeralds emerge
emerged emergence emergencies emergency emergent emerges emerging emeritus emerson emigrant emigrants emigrate emigrated
emigrates emigrating emigration emigrations eminence eminences eminent eminently emir emirate emirates emirs emissaries
emissary emission emissions emit emits emitted emitting emmanuel emmy emotion emotional emotionally emotions emotive
empathise empathised empathises empathising empathize empathized empathizes empathizing empathy emperor emperors
emphases emphasis emphasise emphasised emphasises emphasising emphasize emphasized emphasizes emphasizing emphatic
emphatically emphysema empire empires empirical employ employed employee employees employer employers employing
employment employments employs emporium emporiums empower empowered empowering empowerment empowers empress empresses
emptied emptier empties emptiest emptiness empty emptying emulate emulated emulates emulating emulation emulations
emulator emulators emulsion emulsions enable enabled enables enabling enact enacted enacting enactment enactments enacts
enamel enameled enameling enamelled enamelling enamellings enamels enamor enamored enamoring enamors enamour enamoured
enamouring enamours encapsulate encapsulated encapsulates encapsulating encase encased encases encasing enchant
enchanted enchanting enchantment enchantments enchants enchilada enchiladas encircle encircled encircles encircling
enclave enclaves enclose enclosed encloses enclosing enclosure enclosures encode encoded encodes encoding encompass
encompassed encompasses encompassing encore encored encores encoring encounter encountered encountering encounters
encourage encouraged encouragement encouragements encourages encouraging encroach encroached encroaches encroaching
encrypted encryption encumber encumbered encumbering encumbers encumbrance encumbrances encyclopaedia encyclopaedias
encyclopedia encyclopedias end endanger endangered endangering endangers endear endeared endearing endearment
endearments endears endeavor endeavored endeavoring endeavors endeavour endeavoured endeavouring endeavours ended
endemic endemics ending endings endive endives endless endlessly endorse endorsed endorsement endorsements endorses
endorsing endow endowed endowing endowment endowments endows ends endurance endure endured endures enduring endways
endymion enema enemas enemies enemy energetic energetically energies energise energised energises energising energize
energized energizes energizing energy enforce enforceable enforced enforcement enforces enforcing enfranchise
enfranchised enfranchises enfranchising engage engaged engagement engagements engages engaging engels engender
engendered engendering engenders engine engineer engineered engineering engineers engines england english englishes
englishman englishmen englishwoman englishwomen engrave engraved engraver engravers engraves engraving engravings
engross engrossed engrosses engrossing engulf engulfed engulfing engulfs enhance enhanced enhancement enhancements
enhances enhancing enid enigma enigmas enigmatic eniwetok enjoy enjoyable enjoyed enjoying enjoyment enjoyments enjoys
enlarge enlarged enlargement enlargements enlarges enlarging enlighten enlightened enlightening enlightenment enlightens
enlist enlisted enlisting enlistment enlistments enlists enliven enlivened enlivening enlivens enmities enmity enoch
enormities enormity enormous enormously enos enough enquire enquired enquires enquiries enquiring enquiry enrage enraged
enrages enraging enrich enriched enriches enriching enrichment enrol enroll enrolled enrolling enrollment enrollments
enrolls enrolment enrolments enrols ensconce ensconced ensconces ensconcing ensemble ensembles enshrine enshrined
enshrines enshrining ensign ensigns enslave enslaved enslaves enslaving ensue ensued ensues ensuing ensure ensured
ensures ensuring entail entailed entailing entails entangle entangled entanglement entanglements entangles entangling
enter entered entering enterprise enterprises enterprising enters entertain entertained entertainer entertainers
entertaining entertainment entertainments entertains enthral enthrall enthralled enthralling enthralls enthrals enthuse
enthused enthuses enthusiasm enthusiasms enthusiast enthusiastic enthusiasts enthusing entice enticed enticement
enticements entices enticing entire entirely entirety entities entitle entitled entitlement entitlements entitles
entitling entity entomologist entomologists entomology entourage entourages entrails entrance entranced entrances
entrancing entrant entrants entrap entrapment entrapped entrapping entraps entreat entreated entreaties entreating
entreats entreaty entrench entrenched entrenches entrenching entrepreneur entrepreneurs entries entropy entrust
entrusted entrusting entrusts entry entryway entryways entwine entwined entwines entwining enumerate enumerated
enumerates enumerating enumeration enunciate enunciated enunciates enunciating enunciation envelop envelope enveloped
envelopes enveloping envelops enviable envied envies envious enviously environment environmental environments environs
envisage envisaged envisages envisaging envision envisioned envisioning envisions envoy envoys envy envying enzyme
enzymes eocene eon eons epaulet epaulets epaulette epaulettes ephemeral ephesian ephesus ephraim epic epicenter
epicenters epicentre epicentres epics epictetus epicurean epicurus epidemic epidemics epidermis epidermises epigram
epigrams epilepsy epileptic epileptics epilogue epilogues epiphanies epiphany episcopal episcopalian episcopalians
episode episodes episodic epistle epistles epitaph epitaphs epithet epithets epitome epitomes epitomise epitomised
epitomises epitomising epitomize epitomized epitomizes epitomizing epoch epochs epsilon epsom epstein equal equaled
equaling equalise equalised equalises equalising equality equalize equalized equalizes equalizing equalled equalling
equally equals equanimity equate equated equates equating equation equations equator equatorial equators equestrian
equestrians equilateral equilaterals equilibrium equine equines equinox equinoxes equip equipment equipped equipping
equips equitable equities equity equivalence equivalences equivalent equivalently equivalents equivocal equuleus era
eradicate eradicated eradicates eradicating eradication eras erase erased eraser erasers erases erasing erasmus erasure
erato eratosthenes erebus erect erected erecting erection erections erector erects ergo ergonomic erhard eridanus erie
erin eris eritrea ernst erode eroded erodes eroding eros eroses erosion erotic erotically eroticism err errand errands
errant erratic erratically erred erring erroneous erroneously error errors errs erse erstwhile erudite erudition erupt
erupted erupting eruption eruptions erupts esau escalate escalated escalates escalating escalation escalations escalator
escalators escapade escapades escape escaped escapes escaping escapism escapist escapists eschew eschewed eschewing
eschews escort escorted escorting escorts eskimo eskimos esophagi esophagus esoteric especial especially esperanto
espionage espouse espoused espouses espousing espresso espressos essay essayed essaying essays essen essence essences
essene essential essentially essentials essequibo essex establish established establishes establishing establishment
establishments estate estates esteem esteemed esteeming esteems estes esther estimable estimate estimated estimates
estimating estimation estimations estonia estonian estonians estrange estranged estrangement estrangements estranges
estranging estrogen estuaries estuary etch etched etches etching etchings eternal eternally eternities eternity ether
ethereal ethernet ethic ethical ethically ethics ethiopia ethiopian ethiopians ethnic ethnics ethos etiquette etna eton
etruria etruscan etymological etymologies etymology eucharist eucharistic eucharists euclid eugene euler eulogies
eulogise eulogised eulogises eulogising eulogize eulogized eulogizes eulogizing eulogy eumenides eunuch eunuchs
euphemism euphemisms euphemistic euphoria euphoric euphrates eurasia eurasian eurasians eureka euripides eurodollar
eurodollars europa europe european europeans eurydice euterpe euthanasia evacuate evacuated evacuates evacuating
evacuation evacuations evacuee evacuees evade evaded evades evading evaluate evaluated evaluates evaluating evaluation
evaluations evangelical evangelicals evangelism evangelist evangelistic evangelists evans evansville evaporate
evaporated evaporates evaporating evaporation evasion evasions evasive evelyn even evened evener evenest evenhanded
evening evenings evenki evenly evenness evens event eventful events eventual eventualities eventuality eventually ever
everest everglades evergreen evergreens everlasting everlastings evermore every everybody everyday everyone everyplace
everything everywhere eves evict evicted evicting eviction evictions evicts evidence evidenced evidences evidencing
evident evidently evil eviler evilest eviller evillest evils evocative evoke evoked evokes evoking evolution
evolutionary evolve evolved evolves evolving ewe ewes exacerbate exacerbated exacerbates exacerbating exact exacted
exacter exactest exacting exactly exacts exaggerate exaggerated exaggerates exaggerating exaggeration exaggerations
exalt exaltation exalted exalting exalts exam examination examinations examine examined examiner examiners examines
examining example exampled examples exampling exams exasperate exasperated exasperates exasperating exasperation
excalibur excavate excavated excavates excavating excavation excavations exceed exceeded exceeding exceedingly exceeds
excel excelled excellence excellencies excellency excellent excellently excelling excels except excepted excepting
exception exceptional exceptionally exceptions excepts excerpt excerpted excerpting excerpts excess excesses excessive
excessively exchange exchanged exchanges exchanging excise excised excises excising excision excisions excitable excite
excited excitedly excitement excitements excites exciting exclaim exclaimed exclaiming exclaims exclamation exclamations
exclude excluded excludes excluding exclusion exclusive exclusively exclusives excommunicate excommunicated
excommunicates excrement excrete excreted excretes excreting excruciating excruciatingly excursion excursions excusable
excuse excused excuses excusing exec execs executable execute executed executes executing execution executioner
executioners executions executive executives executor executors exemplary exemplified exemplifies exemplify exemplifying
exempt exempted exempting exemption exemptions exempts exercise exercised exercises exercising exercycle exert exerted
exerting exertion exertions exerts exes exhale exhaled exhales exhaling exhaust exhausted exhausting exhaustion
exhaustive exhaustively exhausts exhibit exhibited exhibiting exhibition exhibitionism exhibitionist exhibitionists
exhibitions exhibitor exhibitors exhibits exhilarate exhilarated exhilarates exhilarating exhilaration exhort
exhortation exhortations exhorted exhorting exhorts exhumation exhumations exhume exhumed exhumes exhuming exile exiled
exiles exiling exist existed existence existences existent existential existentially existing exists exit exited exiting
exits exodus exoduses exonerate exonerated exonerates exonerating exoneration exorbitant exorcism exorcisms exorcist
exorcists exotic exotics expand expandable expanded expanding expands expanse expanses expansion expansionist
expansionists expansions expansive expatriate expatriated expatriates expatriating expect expectancy expectant
expectantly expectation expectations expected expecting expects expediencies expediency expedient expedients expedite
expedited expedites expediting expedition expeditions expel expelled expelling expels expend expendable expendables
expended expending expenditure expenditures expends expense expenses expensive expensively experience experienced
experiences experiencing experiment experimental experimentally experimented experimenting experiments expert expertise
expertly experts expiration expire expired expires expiring expiry explain explained explaining explains explanation
explanations explanatory expletive expletives explicable explicit explicitly explode exploded explodes exploding exploit
exploitation exploited exploiting exploits exploration explorations exploratory explore explored explorer explorers
explores exploring explosion explosions explosive explosives expo exponent exponential exponentially exponents export
exportation exported exporter exporters exporting exports expos expose exposed exposes exposing exposition expositions
exposure exposures expound expounded expounding expounds express expressed expresses expressing expression expressions
expressive expressively expressly expressway expressways expropriate expropriated expropriates expropriating
expropriation expropriations expulsion expulsions exquisite exquisitely extant extemporaneous extend extended extending
extends extension extensions extensive extensively extent extents exterior exteriors exterminate exterminated
exterminates exterminating extermination exterminations exterminator exterminators external externally externals extinct
extincted extincting extinction extinctions extincts extinguish extinguished extinguisher extinguishers extinguishes
extinguishing extol extolled extolling extols extort extorted extorting extortion extortionate extorts extra extract
extracted extracting extraction extractions extracts extradite extradited extradites extraditing extradition
extraditions extraneous extraordinary extrapolate extrapolated extrapolates extrapolating extrapolation extrapolations
extras extravagance extravagances extravagant extravagantly extreme extremely extremer extremes extremest extremism
extremist extremists extremities extremity extricate extricated extricates extricating extrovert extroverted extroverts
exuberance exuberant exude exuded exudes exuding exult exultant exultation exulted exulting exults eye eyeball eyeballed
eyeballing eyeballs eyebrow eyebrows eyed eyeglass eyeglasses eyeing eyelash eyelashes eyelid eyelids eyeliner eyeliners
eyes eyesight eyesore eyesores eyewitness eyewitnesses eyre ezekiel ezra fabian fable fables fabric fabricate fabricated
fabricates fabricating fabrication fabrications fabrics fabulous facade facades face faced faceless faces facet faceted
faceting facetious facetiously facets facial facials facile facilitate facilitated facilitates facilitating facilities
facility facing facsimile facsimiled facsimileing facsimiles fact faction factions factor factored factorial factories
factoring factorisation factorization factors factory facts factual factually faculties faculty fad fade faded fades
fading fads faecal faeces fafnir fag fagged fagging faggot faggots fagin fagot fagots fags fahrenheit fail failed
failing failings fails failure failures faint fainted fainter faintest fainting faintly faints fair fairbanks fairer
fairest fairground fairgrounds fairies fairly fairness fairs fairy faisalabad faith faithful faithfully faithfulness
faithfuls faithless faiths fake faked fakes faking falasha falcon falcons fall fallacies fallacious fallacy fallen
fallible falling fallout falls false falsehood falsehoods falsely falser falsest falsetto falsettos falsification
falsifications falsified falsifies falsify falsifying falsities falsity falter faltered faltering falterings falters
fame famed familiar familiarise familiarised familiarises familiarising familiarity familiarize familiarized
familiarizes familiarizing familiarly familiars families family famine famines famish famished famishes famishing famous
famously fan fanatic fanatical fanatically fanaticism fanatics fancied fancier fancies fanciest fanciful fancy fancying
fanfare fanfares fang fangs fanned fannies fanning fanny fans fantasied fantasies fantasise fantasised fantasises
fantasising fantasize fantasized fantasizes fantasizing fantastic fantastically fantasy fantasying far faraday faraway
farce farces farcical fare fared fares farewell farewells fargo faring farm farmed farmer farmers farmhouse farmhouses
farming farmland farms farmyard farmyards farragut farsi farsighted fart farted farther farthest farting farts fascinate
fascinated fascinates fascinating fascination fascinations fascism fascist fascists fashion fashionable fashionably
fashioned fashioning fashions fast fasted fasten fastened fastener fasteners fastening fastenings fastens faster fastest
fastidious fasting fasts fat fatal fatalism fatalistic fatalities fatality fatally fate fated fateful fates father
fathered fatherhood fathering fatherland fatherlands fatherly fathers fathom fathomed fathoming fathoms fatigue fatigued
fatigues fatiguing fatima fatimid fating fats fatten fattened fattening fattens fatter fattest fattier fatties fattiest
fatty fatuous faucet faucets faulkner faulknerian fault faulted faultier faultiest faulting faultless faults faulty
fauna faunas faust faustian favor favorable favorably favored favoring favorite favorites favoritism favors favour
favourable favourably favoured favouring favourite favourites favouritism favours fawkes fawn fawned fawning fawns fax
faxed faxes faxing faze fazed fazes fazing fear feared fearful fearfully fearing fearless fearlessly fearlessness fears
fearsome feasibility feasible feast feasted feasting feasts feat feather feathered featherier featheriest feathering
feathers feathery feats feature featured features featuring feb februaries february fecal feces fed federal federalism
federalist federalists federals federate federated federates federating federation federations fedex feds fee feeble
feebler feeblest feed feedback feedbag feedbags feeder feeders feeding feedings feeds feel feeler feelers feeling
feelings feels fees feet feign feigned feigning feigns feint feinted feinting feints feistier feistiest feisty feline
felines fell felled feller fellest felling fellini fellow fellows fellowship fellowships fells felon felonies felons
felony felt felted felting felts female females feminine feminines femininity feminism feminist feminists fen fence
fenced fences fencing fend fended fender fenders fending fends fenian fer ferdinand fergus fermat ferment fermentation
fermented fermenting ferments fermi fern ferns ferocious ferociously ferocity ferret ferreted ferreting ferrets ferried
ferries ferry ferrying fertile fertilisation fertilise fertilised fertiliser fertilisers fertilises fertilising
fertility fertilization fertilize fertilized fertilizer fertilizers fertilizes fertilizing fervent fervently fervor
fervour fest fester festered festering festers festival festivals festive festivities festivity festoon festooned
festooning festoons fests fetal fetch fetched fetches fetching feted fetid feting fetish fetishes fetter fettered
fettering fetters fetus fetuses feud feudal feudalism feuded feuding feuds fever feverish feverishly fevers few fewer
fewest fez fezzes fiasco fiascoes fiat fiats fib fibbed fibber fibbers fibbing fiber fiberglas fiberglass fibers fibre
fibreglass fibres fibrous fibs fichte fickle fickler ficklest fiction fictional fictions fictitious fiddle fiddled
fiddler fiddlers fiddles fiddling fiddly fidelity fidget fidgeted fidgeting fidgets fidgety field fielded fielding
fields fieldwork fiend fiendish fiendishly fiends fierce fiercely fierceness fiercer fiercest fierier fieriest fiery
fiesta fiestas fig fight fighter fighters fighting fights figment figments figs figurative figuratively figure figured
figurehead figureheads figures figuring fiji fijian fijians filament filaments filch filched filches filching file filed
files filet filibuster filibustered filibustering filibusters filigree filigreed filigreeing filigrees filing filipino
filipinos fill filled filler fillet filleted filleting fillets fillies filling fillings fillmore fills filly film filmed
filmier filmiest filming filmmaker filmmakers films filmy filofax filter filtered filtering filters filth filthier
filthiest filthy fin finagle finagled finagles finagling final finale finales finalise finalised finalises finalising
finalist finalists finality finalize finalized finalizes finalizing finally finals finance financed finances financial
financially financier financiers financing finch finches find finder finders finding findings finds fine fined finely
finer fines finesse finessed finesses finessing finest finger fingered fingering fingernail fingernails fingerprint
fingerprinted fingerprinting fingerprints fingers fingertip fingertips finickier finickiest finicky fining finish
finished finishes finishing finite finland finn finnish finns fins fir firearm firearms firebrand firebrands firecracker
firecrackers fired firefighter firefighters fireflies firefly fireman firemen fireplace fireplaces fireproof fireproofed
fireproofing fireproofs fires fireside firesides firewall firewalls firewood firework fireworks firing firm firmed
firmer firmest firming firmly firmness firms firmware firsthand firstly fiscal fiscals fischer fish fishbowl fishbowls
fished fisher fisheries fisherman fishermen fishery fishes fishier fishiest fishing fishnet fishnets fishtail fishtailed
fishtailing fishtails fishy fission fissure fissures fist fists fit fitful fitness fits fitted fitter fittest fitting
fittings fitzgerald fiver fix fixable fixation fixations fixed fixes fixing fixture fixtures fizz fizzed fizzes fizzier
fizziest fizzing fizzle fizzled fizzles fizzling fizzy fjord fjords flab flabbergast flabbergasted flabbergasting
flabbergasts flabbier flabbiest flabby flaccid flag flagged flagging flagpole flagpoles flagrant flagrantly flags
flagship flagships flagstone flagstones flail flailed flailing flails flair flairs flak flake flaked flakes flakier
flakiest flaking flaky flamboyance flamboyant flamboyantly flame flamed flamenco flamencos flames flaming flamingo
flamingos flamings flammable flammables flanders flank flanked flanking flanks flannel flanneled flanneling flannelled
flannelling flannels flap flapjack flapjacks flapped flapping flaps flare flared flares flaring flash flashback
flashbacks flashed flasher flashers flashes flashest flashier flashiest flashing flashlight flashlights flashy flask
flasks flat flatly flatness flats flatted flatten flattened flattening flattens flatter flattered flatterer flatterers
flattering flatters flattery flattest flatting flatulence flaubert flaunt flaunted flaunting flaunts flautist flautists
flavor flavored flavoring flavorings flavors flavour flavoured flavouring flavourings flavours flaw flawed flawing
flawless flawlessly flaws flea fleas fleck flecked flecking flecks fled fledged fledgling fledglings flee fleece fleeced
fleeces fleecier fleeciest fleecing fleecy fleeing flees fleet fleeted fleeter fleetest fleeting fleets fleming flemish
flesh fleshed fleshes fleshier fleshiest fleshing fleshy fletcher flew flex flexed flexes flexibility flexible flexibly
flexing flextime flick flicked flicker flickered flickering flickers flicking flicks flied flier fliers flies fliest
flight flightier flightiest flightless flights flighty flimsier flimsiest flimsiness flimsy flinch flinched flinches
flinching fling flinging flings flint flints flip flippant flipped flipper flippers flippest flipping flips flirt
flirtation flirtations flirtatious flirted flirting flirts flit flits flitted flitting float floated floating floats
flock flocked flocking flocks flog flogged flogging floggings flogs flood flooded flooder floodgate floodgates flooding
floodlight floodlighted floodlighting floodlights floodlit floods floor floored flooring floors floozies floozy flop
flophouse flophouses flopped floppier floppies floppiest flopping floppy flops flora floral floras florence florentine
flores florid florida floridan florist florists floss flossed flosses flossing flotilla flotillas flounce flounced
flounces flouncing flounder floundered floundering flounders flour floured flouring flourish flourished flourishes
flourishing flours flout flouted flouting flouts flow flowed flower flowerbed flowerbeds flowered flowerier floweriest
flowering flowerpot flowerpots flowers flowery flowing flown flows floyd flu flub flubbed flubbing flubs fluctuate
fluctuated fluctuates fluctuating fluctuation fluctuations flue fluency fluent fluently flues fluff fluffed fluffier
fluffiest fluffing fluffs fluffy fluid fluidity fluids fluke flukes flung flunk flunked flunkies flunking flunks flunky
fluorescent fluoride fluorides flurried flurries flurry flurrying flush flushed flusher flushes flushest flushing
fluster flustered flustering flusters flute fluted flutes fluting flutist flutists flutter fluttered fluttering flutters
flux fluxed fluxes fluxing fly flyer flyers flying flyover flyovers flyswatter flyswatters foal foaled foaling foals
foam foamed foamier foamiest foaming foams foamy focal foch focus focused focuses focusing fodder fodders foe foes fog
fogbound fogey fogeys fogged foggier foggiest fogging foggy foghorn foghorns fogies fogs fogy foible foibles foil foiled
foiling foils foist foisted foisting foists fokker fold folded folder folders folding folds foley foliage folk folklore
folks folksier folksiest folksy follicle follicles follies follow followed follower followers following followings
follows folly folsom fomalhaut foment fomented fomenting foments fond fonda fonder fondest fondle fondled fondles
fondling fondly fondness font fonts food foods foodstuff foodstuffs fool fooled foolhardier foolhardiest foolhardy
fooling foolish foolishly foolishness foolproof fools foot footage football footballs footbridge footbridges footed
foothill foothills foothold footholds footing footings footlights footlocker footlockers footloose footnote footnoted
footnotes footnoting footpath footpaths footprint footprints foots footsie footsies footstep footsteps footstool
footstools footwear footwork for forage foraged forages foraging foray forayed foraying forays forbade forbear
forbearance forbearing forbears forbes forbid forbidden forbidding forbiddings forbids forbore forborne force forced
forceful forcefully forceps forces forcible forcibly forcing ford forded fording fords fore forearm forearmed forearming
forearms forebode foreboded forebodes foreboding forebodings forecast forecasting forecasts foreclose foreclosed
forecloses foreclosing foreclosure foreclosures forefather forefathers forefinger forefingers forefront forefronts
forego foregoes foregoing foregone foreground foregrounded foregrounding foregrounds forehand forehands forehead
foreheads foreign foreigner foreigners foreleg forelegs foreman foremen foremost forensic forensics foreplay forerunner
forerunners fores foresaw foresee foreseeable foreseeing foreseen foresees foreshadow foreshadowed foreshadowing
foreshadows foresight foreskin foreskins forest forestall forestalled forestalling forestalls forested forester
foresting forestry forests foretaste foretasted foretastes foretasting foretell foretelling foretells forethought
foretold forever forewarn forewarned forewarning forewarns forewent foreword forewords forfeit forfeited forfeiting
forfeits forgave forge forged forger forgeries forgers forgery forges forget forgetful forgetfulness forgets forgetting
forging forgivable forgive forgiven forgiveness forgives forgiving forgo forgoes forgoing forgone forgot forgotten fork
forked forking forklift forklifts forks forlorn form formal formaldehyde formalise formalised formalises formalising
formalities formality formalize formalized formalizes formalizing formally formals format formation formations formative
formats formatted formatting formed former formerly formica formicas formidable formidably forming formless formosa
formosan forms formula formulae formulas formulate formulated formulates formulating formulation formulations fornicate
fornicated fornicates fornicating fornication forrest forsake forsaken forsakes forsaking forsook forster forswear
forswearing forswears forswore forsworn fort fortaleza forte fortes forth forthcoming forthright forthwith fortification
fortifications fortified fortifies fortify fortifying fortitude fortnight fortnightly fortress fortresses forts
fortuitous fortunate fortunately fortune fortunes forum forums forward forwarded forwarder forwardest forwarding
forwards forwent fossil fossilise fossilised fossilises fossilising fossilize fossilized fossilizes fossilizing fossils
foster fostered fostering fosters foucault fought foul fouled fouler foulest fouling fouls found foundation foundations
founded founder foundered foundering founders founding foundling foundlings foundries foundry founds fount fountain
fountains founts fourier fourthly fowl fowled fowler fowling fowls fox foxed foxes foxhole foxholes foxier foxiest
foxing foxtrot foxtrots foxtrotted foxtrotting foxy foyer foyers fracas fracases fractal fraction fractional
fractionally fractions fractious fracture fractured fractures fracturing fragile fragility fragment fragmentary
fragmentation fragmented fragmenting fragments fragonard fragrance fragrances fragrant frail frailer frailest frailties
frailty frame framed frames framework frameworks framing franc france frances francesca franchise franchised franchises
franchising francis franciscan franck franco francs franglais frank franked frankenstein franker frankest frankfort
frankfurt frankfurter frankfurters franking franklin frankly frankness franks frantic frantically fraser frat fraternal
fraternise fraternised fraternises fraternising fraternities fraternity fraternize fraternized fraternizes fraternizing
frats fraud frauds fraudulent fraudulently fraught fray frayed fraying frays freak freaked freaking freaks freckle
freckled freckles freckling frederick fredericksburg fredericton free freebie freebies freed freedom freedoms freehand
freeing freelance freelanced freelancer freelancers freelances freelancing freeload freeloaded freeloader freeloaders
freeloading freeloads freely freemason freemasonries freemasonry freemasons freer frees freest freethinker freethinkers
freethinking freetown freeway freeways freewheel freewheeled freewheeling freewheels freeze freezer freezers freezes
freezing freight freighted freighter freighters freighting freights fremont french frenches frenchman frenchmen
frenchwoman frenchwomen frenetic frenzied frenzies frenzy freon frequencies frequency frequent frequented frequenter
frequentest frequenting frequently frequents fresh freshen freshened freshening freshens fresher freshest freshly
freshman freshmen freshness freshwater fresno fret fretful fretfully frets fretted fretting freud freudian frey freya
friar friars friction friday fridays fridge fridges fried friedan friedman friend friended friending friendless
friendlier friendlies friendliest friendliness friendly friends friendship friendships fries frieze friezes frigate
frigates fright frighted frighten frightened frightening frighteningly frightens frightful frightfully frighting frights
frigid frigidaire frigidity frill frillier frilliest frills frilly fringe fringed fringes fringing frisbee frisco
frisian frisk frisked friskier friskiest frisking frisks frisky fritter frittered frittering fritters frivolities
frivolity frivolous frivolously frizz frizzed frizzes frizzier frizziest frizzing frizzy fro frobisher frock frocks frog
frogs froissart frolic frolicked frolicking frolics from fromm frond fronde fronds front frontage frontages frontal
fronted frontier frontiers fronting fronts frost frostbelt frostbit frostbite frostbites frostbiting frostbitten frosted
frostier frostiest frosting frostings frosts frosty froth frothed frothier frothiest frothing froths frothy frown
frowned frowning frowns froze frozen frugal frugality frugally fruit fruitcake fruitcakes fruited fruitful fruitier
fruitiest fruiting fruition fruitless fruitlessly fruits fruity frumpier frumpiest frumpy frustrate frustrated
frustrates frustrating frustration frustrations fry frying fuck fucked fucker fuckers fucking fucks fudge fudged fudges
fudging fuel fueled fueling fuelled fuelling fuels fuentes fugger fugitive fugitives fuji fukuoka fulani fulbright
fulcrum fulcrums fulfil fulfill fulfilled fulfilling fulfillment fulfills fulfilment fulfils full fulled fuller fullest
fulling fullness fulls fully fulton fumble fumbled fumbles fumbling fume fumed fumes fumigate fumigated fumigates
fumigating fumigation fuming fun funafuti function functional functionality functionally functioned functioning
functions fund fundamental fundamentalism fundamentalist fundamentally fundamentals funded funding funds fundy funeral
funerals fungal fungi fungicide fungicides fungus funk funked funkier funkiest funking funks funky funnel funneled
funneling funnelled funnelling funnels funner funnest funnier funnies funniest funnily funny fur furies furious
furiously furl furled furling furlong furlongs furlough furloughed furloughing furloughs furls furnace furnaces furnish
furnished furnishes furnishing furnishings furniture furor furore furores furors furred furrier furriest furring furrow
furrowed furrowing furrows furry furs further furthered furthering furthermore furthers furthest furtive furtively
furtiveness fury fuse fused fuselage fuselages fuses fushun fusing fusion fuss fussed fusses fussier fussiest fussing
fussy futile futilely futility future futures futuristic fuzz fuzzbuster fuzzed fuzzes fuzzier fuzziest fuzzing fuzzy
gab gabbed gabbier gabbiest gabbing gabby gable gables gabon gaborone gabriel gabs gadget gadgets gaea gael gaelic gaffe
gaffes gag gagarin gage gagged gagging gaggle gaggles gags gaia gaiety gaily gain gained gainful gaining gains
gainsborough gait gaits gal gala galactic galahad galahads galas galatea galatia galatians galaxies galaxy galbraith
gale galen gales galibi galilean galilee galileo gall gallant gallantly gallantry gallants gallbladder gallbladders
galled galleries gallery galley galleys gallic galling gallivant gallivanted gallivanting gallivants gallon gallons
gallop galloped galloping gallops galloway gallows galls gallup galore galosh galoshes gals galsworthy galvani galvanise
galvanised galvanises galvanising galvanize galvanized galvanizes galvanizing gamay gambia gambit gambits gamble gambled
gambler gamblers gambles gambling game gamed gamer games gamest gaming gamma gamut gamuts gander ganders gandhi gandhian
ganesha gang ganged ganges ganging gangland gangling gangplank gangplanks gangrene gangrened gangrenes gangrening gangs
gangster gangsters gangway gangways ganymede gap gape gaped gapes gaping gaps garage garaged garages garaging garb
garbage garbed garbing garble garbled garbles garbling garbo garbs garden gardened gardener gardeners gardenia gardenias
gardening gardens garfield gargantua gargantuan gargle gargled gargles gargling gargoyle gargoyles garibaldi garish
garland garlanded garlanding garlands garlic garment garments garner garnet garnets garnish garnished garnishes
garnishing garret garrets garrick garrison garrisoned garrisoning garrisons garrulous garter garters garvey gary gas
gascony gaseous gases gash gashed gashes gashing gasket gaskets gasoline gasp gasped gasping gasps gassed gasser gassier
gassiest gassing gassy gastric gastronomic gasworks gate gatecrasher gatecrashers gated gates gateway gateways gather
gathered gathering gatherings gathers gating gauche gaucher gauchest gaudier gaudiest gaudy gauge gauged gauges gauging
gauguin gaul gauls gaunt gaunter gauntest gauntlet gauntlets gauss gaussian gautama gautier gauze gave gavel gavels
gawain gawk gawked gawkier gawkiest gawking gawks gawky gay gayer gayest gays gaza gaze gazebo gazebos gazed gazelle
gazelles gazes gazette gazetted gazettes gazetting gaziantep gazing gear geared gearing gears gearshift gearshifts gee
geed geeing geek geekier geekiest geeks geeky gees geese geezer geezers gehenna gehrig geiger geisha gel gelatin geld
gelded gelding geldings gelds gelled gelling gels gem gemini geminis gems gender genders gene genealogical genealogies
genealogist genealogists genealogy genera general generalisation generalise generalised generalises generalising
generality generalization generalize generalized generalizes generalizing generally generals generate generated
generates generating generation generations generator generators generic generically generics generosities generosity
generous generously genes geneses genesis genetic genetically geneticist geneticists genetics geneva genial genially
genie genies genii genital genitalia genitals genius geniuses genoa genoas genocide genre genres gent genteel gentile
gentiles gentility gentle gentled gentleman gentlemen gentleness gentler gentles gentlest gentling gently gentoo
gentries gentrification gentry gents genuflect genuflected genuflecting genuflects genuine genuinely genuineness genus
geographer geographers geographic geographical geographically geographies geography geologic geological geologies
geologist geologists geology geometric geometrically geometries geometry george georges georgetown georgette georgia
georgian georgians geranium geraniums gerbil gerbils geriatric geriatrics germ german germanic germans germany germicide
germicides germinate germinated germinates germinating germination germs geronimo gerrymander gerrymandered
gerrymandering gerrymanders gershwin gerund gerunds gestapo gestapos gestation gesticulate gesticulated gesticulates
gesticulating gesture gestured gestures gesturing get getaway getaways gethsemane gets getting getty gettysburg getup
geyser geysers ghana ghanaian ghastlier ghastliest ghastly ghats ghent ghetto ghettos ghibelline ghost ghosted ghosting
ghostlier ghostliest ghostly ghosts ghostwriter ghostwriters ghoul ghoulish ghouls giacometti giant giants gibber
gibbered gibbering gibberish gibbers gibbon gibe gibed gibes gibing giblet giblets gibraltar gibraltars gibson giddier
giddiest giddiness giddy gide gideon gielgud gift gifted gifting gifts gig gigabyte gigabytes gigantic gigged gigging
giggle giggled giggles giggling gigs gilbert gild gilded gilding gilds gilead gilgamesh gill gillespie gills gilt gilts
gimme gimmick gimmicks gimmicky gin ginger gingerbread gingerly gingham ginned ginning gins ginsberg giorgione giotto
giraffe giraffes giraudoux girder girders girdle girdled girdles girdling girl girlfriend girlfriends girlhood girlhoods
girlish girls girth girths gish gist give giveaway giveaways given givens gives giving giza gizmo gizmos gizzard
gizzards glacial glacier glaciers glad gladden gladdened gladdening gladdens gladder gladdest glade glades gladiator
gladiators gladly glads gladstone gladstones glamorise glamorised glamorises glamorising glamorize glamorized glamorizes
glamorizing glamorous glamorously glamour glamoured glamouring glamours glance glanced glances glancing gland glands
glandular glare glared glares glaring glaser glasgow glass glassed glasses glassier glassiest glassing glassware glassy
glaswegian glaze glazed glazes glazing gleam gleamed gleaming gleamings gleams glean gleaned gleaning gleans glee
gleeful gleefully glen glendale glenn glens glib glibber glibbest glibly glide glided glider gliders glides gliding
glimmer glimmered glimmering glimmers glimpse glimpsed glimpses glimpsing glint glinted glinting glints glisten
glistened glistening glistens glitch glitches glitter glittered glittering glitters glitz glitzier glitziest glitzy
gloat gloated gloating gloats glob global globally globe globes globetrotter globetrotters globs globular globule
globules gloom gloomier gloomiest gloomily gloominess gloomy gloria gloried glories glorification glorified glorifies
glorify glorifying glorious gloriously glory glorying gloss glossaries glossary glossed glosses glossier glossies
glossiest glossing glossy gloucester glove gloved gloves gloving glow glowed glower glowered glowering glowers glowing
glowingly glows glowworm glowworms glucose glue glued glues gluing glum glumly glummer glummest glut gluts glutted
glutting glutton gluttons gluttony glycerin glycerine gnarl gnarled gnarlier gnarliest gnarling gnarls gnarly gnash
gnashed gnashes gnashing gnat gnats gnaw gnawed gnawing gnaws gnome gnomes gnostic gnosticism gnu gnus goa goad goaded
goading goads goal goalie goalies goalkeeper goalkeepers goalpost goalposts goals goat goatee goatees goats gob gobbed
gobbing gobble gobbled gobbledegook gobbledygook gobbles gobbling gobi goblet goblets goblin goblins gobs god godchild
godchildren goddamn goddamned goddard goddess goddesses godfather godfathers godforsaken godiva godless godlier godliest
godlike godly godmother godmothers godparent godparents gods godsend godsends godthaab godunov goebbels goering goes
goethe gofer gofers gog goggle goggles gogol going goings golconda gold golden goldener goldenest goldfish goldfishes
golding golds goldsmith goldsmiths goldwyn golf golfed golfer golfers golfing golfs golgi golgotha goliath gollies golly
gomorrah gompers gomulka gondola gondolas gone goner goners gong gonged gonging gongs gonna gonorrhea gonorrhoea
gonzales goo good goodbye goodies goodman goodness goodnight goods goodwill goody goodyear gooey goof goofed goofier
goofiest goofing goofs goofy gooier gooiest goon goons goose goosed gooses goosing gopher gophers gorbachev gordimer
gordon gore gored gores gorge gorged gorgeous gorgeously gorges gorging gorgonzola gorier goriest gorilla gorillas
goring gorky gory gosh gosling goslings gospel gospels gossamer gossip gossiped gossiping gossips got goth gotham gothic
gothics goths gotta gotten gouda goudas gouge gouged gouges gouging goulash goulashes gould gounod gourd gourds gourmet
gourmets gout govern governed governess governesses governing government governmental governments governor governors
governorship governs gown gowned gowning gowns goya grab grabbed grabber grabbing grabs gracchus grace graced graceful
gracefully gracefulness graceless graces gracing gracious graciously graciousness grad gradation gradations grade graded
grader graders grades gradient gradients grading grads gradual gradually graduate graduated graduates graduating
graduation graduations graffiti graffito graft grafted grafting grafts graham grahame grail grain grainier grainiest
grains grainy gram grammar grammars grammatical grammatically grammy gramophone grams granada grand grandchild
grandchildren granddad granddads granddaughter granddaughters grander grandest grandeur grandfather grandfathered
grandfathering grandfathers grandiose grandly grandma grandmas grandmother grandmothers grandpa grandparent grandparents
grandpas grands grandson grandsons grandstand grandstanded grandstanding grandstands granite grannies granny granola
grant granted granting grants granular granulate granulated granulates granulating granule granules grape grapefruit
grapefruits grapes grapevine grapevines graph graphed graphic graphical graphically graphics graphing graphite graphs
grapple grappled grapples grappling grasp grasped grasping grasps grass grassed grasses grasshopper grasshoppers
grassier grassiest grassing grassland grassy grate grated grateful gratefully grater graters grates gratification
gratifications gratified gratifies gratify gratifying grating gratings gratis gratitude gratuities gratuitous
gratuitously gratuity grave graved gravel graveled graveling gravelled gravelling gravels gravely graven graver graves
gravest gravestone gravestones graveyard graveyards gravies graving gravitate gravitated gravitates gravitating
gravitation gravitational gravity gravy gray grayed grayer grayest graying grayish grays graze grazed grazes grazing
grease greased greases greasier greasiest greasing greasy great greater greatest greatly greatness greats grecian greece
greed greedier greediest greedily greediness greedy greek greeks greeley green greenback greenbacks greene greened
greener greenery greenest greenhorn greenhorns greenhouse greenhouses greening greenish greenland greens greensboro
greenwich greet greeted greeting greetings greets gregarious gregorian gregory gremlin gremlins grenada grenade grenades
grenadines grendel grenoble gresham grew grey greyed greyer greyest greyhound greyhounds greying greyish greys grid
griddle griddles gridiron gridirons gridlock gridlocks grids grief griefs grieg grievance grievances grieve grieved
grieves grieving grievous griffith grill grille grilled grilles grilling grills grim grimace grimaced grimaces grimacing
grime grimed grimes grimier grimiest griming grimly grimm grimmer grimmest grimy grin grind grinder grinders grinding
grinds grindstone grindstones gringo gringos grinned grinning grins grip gripe griped gripes griping gripped gripping
grips gris grislier grisliest grisly gristle grit grits gritted grittier grittiest gritting gritty grizzled grizzlier
grizzlies grizzliest grizzly groan groaned groaning groans grocer groceries grocers grocery groggier groggiest groggy
groin groins gromyko groom groomed grooming grooms groove grooved grooves groovier grooviest grooving groovy grope
groped gropes groping gropius gross grossed grosser grosses grossest grossing grossly grosz grotesque grotesques grotius
grotto grottoes grouch grouched grouches grouchier grouchiest grouching grouchy ground grounded groundhog groundhogs
grounding groundings groundless groundlessly grounds groundswell groundswells groundwork group grouped grouper groupers
groupie groupies grouping groupings groups grouse groused grouses grousing grove grovel groveled groveling grovelled
grovelling grovels groves grow grower growers growing growl growled growling growls grown grows growth growths groyne
groynes grub grubbed grubbier grubbiest grubbing grubby grubs grudge grudged grudges grudging gruel grueling gruelling
gruellings gruesome gruesomer gruesomest gruff gruffer gruffest gruffly grumble grumbled grumbles grumbling grumpier
grumpiest grumpy grundy grunge grungier grungiest grungy grunt grunted grunting grunts grus gruyeres guacamole
guadalajara guadalcanal guadalquivir guadeloupe guam guangzhou guarani guarantee guaranteed guaranteeing guarantees
guarantied guaranties guarantor guarantors guaranty guarantying guard guarded guardedly guardian guardians guarding
guardrail guardrails guards guatemala guatemalan guatemalans guayaquil gubernatorial guelph guernsey guernseys guerrero
guerrilla guerrillas guess guessable guessed guesses guessing guesstimate guesstimated guesstimates guesstimating
guesswork guest guested guesting guests guevara guff guffaw guffawed guffawing guffaws guggenheim guiana guidance guide
guidebook guidebooks guided guideline guidelines guides guiding guild guilds guile guileless guillotine guillotined
guillotines guillotining guilt guiltier guiltiest guiltily guiltless guilty guinea guinean guineans guinevere guinness
guise guises guitar guitarist guitarists guitars guiyang guizot gujarat gujarati gujranwala gulch gulches gulf gulfs
gull gullah gulled gullet gullets gullibility gullible gullies gulling gulls gully gulp gulped gulping gulps gum gumbo
gumbos gumdrop gumdrops gummed gummier gummiest gumming gummy gumption gums gun gunboat gunboats gunfire gunk gunman
gunmen gunned gunner gunners gunning gunnysack gunnysacks gunpoint gunpowder gunrunner gunrunners gunrunning guns
gunshot gunshots gunther guppies guppy gurgle gurgled gurgles gurgling gurkha guru gurus gush gushed gusher gushers
gushes gushier gushiest gushing gushy gust gusted gustier gustiest gusting gusto gusts gusty gut gutenberg guthrie guts
gutsier gutsiest gutsy gutted gutter guttered guttering gutters gutting guttural gutturals guy guyana guyanese guyed
guying guys guzzle guzzled guzzler guzzlers guzzles guzzling gwalior gwyn gybe gybed gybes gybing gym gymnasium
gymnasiums gymnast gymnastics gymnasts gyms gynaecological gynaecologist gynaecologists gynaecology gynecological
gynecologist gynecologists gynecology gyp gypped gypping gyps gypsies gypsy gyrate gyrated gyrates gyrating gyration
gyrations gyroscope gyroscopes habakkuk haberdasheries haberdashery habit habitable habitat habitation habitations
habitats habits habitual habitually hack hacked hacker hackers hacking hackney hackneyed hackneying hackneys hacks
hacksaw hacksaws had haddock haddocks hades hadrian haemoglobin haemophilia haemophiliac haemophiliacs haemorrhage
haemorrhaged haemorrhages haemorrhaging haemorrhoid haemorrhoids hag hagar haggai haggard haggle haggled haggles
haggling hagiographa hags hague hahn haifa hail hailed hailing hails hailstone hailstones haiphong hair hairbrush
hairbrushes haircut haircuts hairdo hairdos hairdresser hairdressers haired hairier hairiest hairline hairlines hairnet
hairnets hairpiece hairpieces hairs hairsplitting hairstyle hairstyles hairstylist hairstylists hairy haiti haitian
haitians hakluyt haldane hale haleakala haled haler hales halest half halfhearted halfheartedly halftime halftimes
halfway halibut halibuts halifax haling hall hallelujah hallelujahs halley hallmark hallmarked hallmarking hallmarks
hallow hallowed halloween halloweens hallowing hallows halls hallstatt hallucinate hallucinated hallucinates
hallucinating hallucination hallucinations hallucinogenic hallway hallways halo haloed haloing halon halos hals halsey
halt halted halter haltered haltering halters halting halts halve halved halves halving ham hamburg hamburger hamburgers
hamburgs hamhung hamilton hamiltonian hamitic hamlet hamlets hammarskjold hammed hammer hammered hammering hammerings
hammers hammerstein hamming hammock hammocks hammond hammurabi hamper hampered hampering hampers hampshire hampton hams
hamster hamsters hamstring hamstringing hamstrings hamstrung hamsun han hancock hand handbag handbags handbook handbooks
handcuff handcuffed handcuffing handcuffs handed handedness handel handful handfuls handgun handguns handicap
handicapped handicapping handicaps handicraft handicrafts handier handiest handing handiwork handkerchief handkerchiefs
handle handlebar handlebars handled handler handlers handles handling handmade handout handouts handpick handpicked
handpicking handpicks handrail handrails hands handshake handshakes handsome handsomely handsomer handsomest handstand
handstands handwriting handwritten handy handyman handymen hang hangar hangars hanged hanger hangers hanging hangings
hangout hangouts hangover hangovers hangs hangzhou hanker hankered hankering hankerings hankers hankie hankies hanky
hannah hannibal hanoi hanover hanoverian hans hanukkah hanukkahs haphazard haphazardly hapless happen happened happening
happenings happens happier happiest happily happiness happy hapsburg harangue harangued harangues haranguing harare
harass harassed harasses harassing harassment harbin harbor harbored harboring harbors harbour harboured harbouring
harbours hard hardback hardball hardcover hardcovers harden hardened hardening hardens harder hardest hardheaded
hardhearted hardier hardiest harding hardliner hardliners hardly hardship hardships hardware hardwood hardwoods hardy
hare harebrained hared harelip harelips harem harems hares hargreaves haring hark harked harking harks harlem harlequin
harley harlot harlots harlow harm harmed harmful harmfully harming harmless harmlessly harmonic harmonica harmonicas
harmonies harmonious harmoniously harmonisation harmonise harmonised harmonises harmonising harmonization harmonize
harmonized harmonizes harmonizing harmony harms harness harnessed harnesses harnessing harp harped harping harpist
harpists harpoon harpooned harpooning harpoons harps harpsichord harpsichords harried harries harris harrisburg harrison
harrow harrowed harrowing harrows harry harrying harsh harsher harshest harshly harshness hart harte hartford harts
harvest harvested harvester harvesters harvesting harvests harvey has hash hashed hashes hashing hashish hasidim hassle
hassled hassles hassling haste hasted hasten hastened hastening hastens hastes hastier hastiest hastily hasting hastings
hasty hatch hatchback hatchbacks hatched hatches hatchet hatchets hatching hate hated hateful hatefully hates hatfield
hathaway hating hatred hatreds hats hatted hatteras hatting haughtier haughtiest haughtily haughtiness haughty haul
hauled hauling hauls haunch haunches haunt haunted haunting haunts hauptmann hausa havana havanas havarti have havel
haven havens haves having havoc hawaii hawaiian hawaiians hawk hawked hawking hawkins hawks hawthorne hay haydn hayed
hayes haying hays haystack haystacks haywire hazard hazarded hazarding hazardous hazards haze hazed hazel hazelnut
hazelnuts hazels hazes hazier haziest hazing hazings hazlitt hazy head headache headaches headband headbands headed
header headers headfirst headgear headhunter headhunters headier headiest heading headings headland headlands headlight
headlights headline headlined headlines headlining headlong headmaster headmasters headmistress headmistresses headphone
headphones headquarter headquarters headrest headrests headroom heads headstone headstones headstrong headway headwind
headwinds heady heal healed healer healers healing heals health healthcare healthful healthier healthiest healthily
healthy heap heaped heaping heaps hear heard hearing hearings hears hearsay hearse hearses hearst heart heartache
heartaches heartbeat heartbeats heartbreak heartbreaking heartbreaks heartbroken heartburn hearten heartened heartening
heartens heartfelt hearth hearths heartier hearties heartiest heartily heartland heartlands heartless hearts heartthrob
heartthrobs heartwarming hearty heat heated heatedly heater heaters heath heathen heathens heather heating heats heave
heaved heaven heavenlier heavenliest heavenly heavens heaves heavier heavies heaviest heavily heaviness heaving
heaviside heavy heavyweight heavyweights hebe hebraic hebrew hebrews hebrides hecate heck heckle heckled heckler
hecklers heckles heckling hectic hector hecuba hedge hedged hedgehog hedgehogs hedges hedging hedonism hedonist
hedonistic hedonists heed heeded heeding heedless heeds heel heeled heeling heels heftier heftiest hefty hegel hegelian
hegira heidegger heidelberg heifer heifers heifetz height heighten heightened heightening heightens heights heine
heinous heinz heir heiress heiresses heirloom heirlooms heirs heisenberg heist heisted heisting heists held helen helena
helicon helicopter helicoptered helicoptering helicopters heliopolis helios heliport heliports helium hell hellenic
hellenisation hellenise hellenism hellenisms hellenistic hellenization hellenize heller hellespont hellish hellman hello
hellos helm helmet helmets helmholtz helms help helped helper helpers helpful helpfully helpfulness helping helpings
helpless helplessly helplessness helps helsinki hem hemingway hemisphere hemispheres hemline hemlines hemlock hemlocks
hemmed hemming hemoglobin hemophilia hemophiliac hemophiliacs hemorrhage hemorrhaged hemorrhages hemorrhaging hemorrhoid
hemorrhoids hemp hems hen hence henceforth henchman henchmen hendrix henley henry hens hepatitis hepburn hephaestus
hepplewhite her hera heraclitus herald heralded heralding heralds herb herbal herbart herbert herbivore herbivores
herbivorous herbs herculaneum hercules herd herded herder herding herds here hereabouts hereafter hereafters hereby
hereditary heredity hereford herein herero heresies heresy heretic heretical heretics herewith heritage heritages
hermaphrodite hermaphroditus hermes hermetic hermit hermitage hermits hernia hernias hero herod herodotus heroes heroic
heroically heroin heroine heroins heroism heron herons herpes herrick herring herrings hers herschel herself hertz
herzegovina herzl hes heshvan hesiod hesitancy hesitant hesitantly hesitate hesitated hesitates hesitating hesitation
hesitations hesperus hess hesse hessian heterogeneous heterosexual heterosexuals heuristic hew hewed hewing hews
hexadecimal hexagon hexagonal hexagons hey heyday heydays heyerdahl heywood hezekiah hialeah hiatus hiatuses hiawatha
hibernate hibernated hibernates hibernating hibernation hibernia hiccup hiccuped hiccuping hiccups hick hickey hickeys
hickok hickories hickory hicks hid hidden hide hideaway hideaways hided hideous hideously hideout hideouts hides hiding
hierarchical hierarchies hierarchy hieroglyphic hieroglyphics hieronymus high highbrow highbrows higher highest highland
highlander highlanders highlands highlight highlighted highlighter highlighters highlighting highlights highly highness
highs highway highways hijack hijacked hijacker hijackers hijacking hijackings hijacks hike hiked hiker hikers hikes
hiking hilarious hilariously hilarity hilbert hildebrand hill hillary hillbillies hillbilly hillel hillier hilliest
hills hillside hillsides hilltop hilltops hilly hilt hilton hilts him himalayas himmler hims himself hinayana hind
hindemith hindenburg hinder hindered hindering hinders hindi hindquarter hindquarters hindrance hindrances hinds
hindsight hindu hinduism hinduisms hindus hindustan hindustani hines hinge hinged hinges hinging hint hinted hinterland
hinterlands hinting hints hip hipparchus hipped hipper hippest hippie hippies hipping hippo hippocrates hippocratic
hippopotamus hippopotamuses hippos hippy hips hiram hire hired hires hiring hirohito hiroshima his hispanic hispanics
hispaniola hiss hissed hisses hissing histogram historian historians historic historical historically histories history
histrionic histrionics hit hitch hitchcock hitched hitches hitchhike hitchhiked hitchhiker hitchhikers hitchhikes
hitchhiking hitching hither hitherto hitler hitlers hits hitting hittite hive hived hives hiving hmong hoard hoarded
hoarder hoarders hoarding hoards hoarse hoarsely hoarseness hoarser hoarsest hoax hoaxed hoaxes hoaxing hobart hobbes
hobbies hobbit hobble hobbled hobbles hobbling hobbs hobby hobbyhorse hobbyhorses hobgoblin hobgoblins hobnob hobnobbed
hobnobbing hobnobs hobo hobos hock hocked hockey hocking hocks hodgepodge hodgepodges hodgkin hoe hoed hoeing hoes hog
hogarth hogged hogging hogs hohenlohe hohenstaufen hohenzollern hohokam hoist hoisted hoisting hoists hokey hokier
hokiest hokkaido hokusai holbein hold holder holders holding holdings holdover holdovers holds holdup holdups hole holed
holes holiday holidayed holidaying holidays holier holiest holiness holing holistic holland hollands holler hollered
hollering hollers hollies hollow hollowed hollower hollowest hollowing hollows holly hollywood holmes holocaust
holocausts holocene hologram holograms holst holstein holsteins holster holstered holstering holsters holt holy homage
homages home homecoming homecomings homed homeland homelands homeless homelessness homelier homeliest homely homemade
homemaker homemakers homeopathic homeopathy homeowner homeowners homer homered homeric homering homeroom homerooms
homers homes homesick homesickness homespun homestead homesteaded homesteading homesteads hometown hometowns homeward
homework homey homeys homicidal homicide homicides homier homiest homing homogeneity homogeneous homogenise homogenised
homogenises homogenising homogenize homogenized homogenizes homogenizing homonym homonyms homophobic homosexual
homosexuality homosexuals honcho honchos honduran hondurans honduras hone honed hones honest honester honestest honestly
honesty honey honeycomb honeycombed honeycombing honeycombs honeyed honeying honeymoon honeymooned honeymooning
honeymoons honeys honeysuckle honeysuckles honiara honing honk honked honking honks honolulu honor honorable honorably
honorary honored honoring honors honour honourable honourably honoured honouring honours honshu hood hooded hooding
hoodlum hoodlums hoods hoodwink hoodwinked hoodwinking hoodwinks hoof hoofed hoofing hoofs hook hooke hooked hooker
hookers hooking hooks hooligan hooligans hoop hooped hooping hoops hooray hoosier hoot hooted hooter hooting hoots
hoover hoovers hooves hop hope hoped hopeful hopefully hopefulness hopefuls hopeless hopelessly hopelessness hopes hopi
hoping hopkins hopped hopper hopping hops hopscotch hopscotched hopscotches hopscotching horace horde horded hordes
hording horizon horizons horizontal horizontally horizontals hormone hormones hormuz horn horned hornet hornets hornier
horniest horns horny horoscope horoscopes horowitz horrendous horrendously horrible horribly horrid horrific horrified
horrifies horrify horrifying horror horrors horse horseback horsed horseman horseplay horsepower horseradish
horseradishes horses horseshoe horseshoed horseshoeing horseshoes horsing horthy horticultural horticulture horus hose
hosea hosed hoses hosiery hosing hospice hospices hospitable hospital hospitalise hospitalised hospitalises
hospitalising hospitality hospitalize hospitalized hospitalizes hospitalizing hospitals host hostage hostages hosted
hostel hosteled hosteling hostels hostess hostessed hostesses hostessing hostile hostiles hostilities hostility hosting
hosts hot hotbed hotbeds hotcake hotcakes hotel hotels hothead hotheaded hotheads hotly hotshot hotshots hottentot
hotter hottest houdini hound hounded hounding hounds hour hourglass hourglasses hourly hours house houseboat houseboats
housebound housebreak housebreaking housebreaks housebroke housebroken housed household households househusband
househusbands housekeeper housekeepers housekeeping houses housewares housewarming housewarmings housewife housewives
housework housing housings housman houston houyhnhnm hove hovel hovels hover hovered hovering hovers how howard howdy
howe however howl howled howling howls hows hoyle huang hub hubbard hubbub hubbubs hubcap hubcaps hubs huddle huddled
huddles huddling hudson hue hued hues huff huffed huffier huffiest huffing huffs huffy hug huge hugely huger hugest
hugged hugging hughes hugo hugs huguenot huguenots huh hui hulk hulking hulks hull hullabaloo hullabaloos hulled hulling
hulls hum human humane humanely humaner humanest humanise humanised humanises humanising humanism humanist humanists
humanitarian humanitarians humanities humanity humanize humanized humanizes humanizing humankind humanly humans humble
humbled humbler humbles humblest humbling humblings humbly humboldt humbug humdrum hume humid humidified humidifies
humidify humidifying humidity humiliate humiliated humiliates humiliating humiliation humiliations humility hummed
humming hummingbird hummingbirds humor humored humoring humorist humorists humorous humorously humors humour humoured
humouring humours hump humped humphrey humping humps hums humvee hun hunch hunchback hunchbacks hunched hunches hunching
hundred hundreds hundredth hundredths hung hungarian hungarians hungary hunger hungered hungering hungers hungrier
hungriest hungrily hungry hunk hunker hunkered hunkering hunkers hunks huns hunt hunted hunter hunters hunting hunts
huntsville hurdle hurdled hurdler hurdlers hurdles hurdling hurl hurled hurling hurls huron hurrah hurrahed hurrahing
hurrahs hurricane hurricanes hurried hurriedly hurries hurry hurrying hurt hurtful hurting hurtle hurtled hurtles
hurtling hurts hus husband husbanded husbanding husbands hush hushed hushes hushing husk husked huskier huskies huskiest
huskily huskiness husking husks husky hussein husserl hussite hustle hustled hustler hustlers hustles hustling huston
hut hutch hutches hutchinson huts hutu huxley huygens hyacinth hyacinths hyades hybrid hybrids hyde hyderabad hydra
hydrant hydrants hydraulic hydraulics hydroelectric hydrogen hydroplane hydroplaned hydroplanes hydroplaning hyena
hyenas hygiene hygienic hygienically hymen hymn hymnal hymnals hymned hymning hymns hype hyped hyper hyperactive
hyperactivity hyperbole hyperion hypersensitive hypertension hyperventilate hypes hyphen hyphenate hyphenated hyphenates
hyphenating hyphenation hyphened hyphening hyphens hyping hypnosis hypnotic hypnotics hypnotise hypnotised hypnotises
hypnotising hypnotism hypnotist hypnotists hypnotize hypnotized hypnotizes hypnotizing hypochondria hypochondriac
hypochondriacs hypocrisies hypocrisy hypocrite hypocrites hypocritical hypocritically hypodermic hypodermics hypotenuse
hypotenuses hypothermia hypotheses hypothesis hypothesise hypothesised hypothesises hypothesising hypothesize
hypothesized hypothesizes hypothesizing hypothetical hypothetically hysterectomies hysterectomy hysteria hysteric
hysterical hysterically hysterics iapetus ibadan iberia iberian ibiza ibo ibsen icarus ice iceberg icebergs icebox
iceboxes icebreaker icebreakers iced iceland icelander icelanders icelandic ices icicle icicles icier iciest icing
icings ickier ickiest icky icon icons icy idaho idahoan idahoans idahoes idahos idea ideal idealise idealised idealises
idealising idealism idealist idealistic idealists idealize idealized idealizes idealizing ideally ideals ideas identical
identically identifiable identification identified identifier identifiers identifies identify identifying identities
identity ideological ideologically ideologies ideology idiocies idiocy idiom idiomatic idioms idiosyncrasies
idiosyncrasy idiosyncratic idiot idiotic idiotically idiots idle idled idleness idler idles idlest idling idly idol
idolatrous idolatry idolise idolised idolises idolising idolize idolized idolizes idolizing idols idyllic ieyasu iffier
iffiest iffy ifs igloo igloos ignatius ignite ignited ignites igniting ignition ignitions ignorance ignorant ignore
ignored ignores ignoring iguana iguanas ikhnaton ila iliad ilk ill illegal illegally illegals illegible illegibly
illegitimacy illegitimate illicit illinois illiteracy illiterate illiterates illness illnesses illogical illogically
ills illuminate illuminated illuminates illuminati illuminating illumination illuminations illusion illusions illusory
illustrate illustrated illustrates illustrating illustration illustrations illustrative illustrator illustrators
illustrious image imaged imagery images imaginable imaginary imagination imaginations imaginative imaginatively imagine
imagined imagines imaging imagining imbalance imbalanced imbalances imbecile imbeciles imbibe imbibed imbibes imbibing
imbue imbued imbues imbuing imitate imitated imitates imitating imitation imitations imitative imitator imitators
immaculate immaculately immaterial immature immaturity immeasurable immeasurably immediacy immediate immediately immense
immensely immensities immensity immerse immersed immerses immersing immersion immersions immigrant immigrants immigrate
immigrated immigrates immigrating immigration imminent imminently immobile immobilise immobilised immobilises
immobilising immobility immobilize immobilized immobilizes immobilizing immoral immoralities immorality immorally
immortal immortalise immortalised immortalises immortalising immortality immortalize immortalized immortalizes
immortalizing immortals immovable immune immunisation immunisations immunise immunised immunises immunising immunity
immunization immunizations immunize immunized immunizes immunizing immutable imp impact impacted impacting impacts
impair impaired impairing impairment impairments impairs impale impaled impales impaling impart imparted impartial
impartiality impartially imparting imparts impassable impasse impasses impassioned impassive impatience impatiences
impatient impatiently impeach impeached impeaches impeaching impeachment impeachments impeccable impeccably impedance
impede impeded impedes impediment impediments impeding impel impelled impelling impels impend impended impending impends
impenetrable imperative imperatives imperceptible imperceptibly imperfect imperfection imperfections imperfectly
imperfects imperial imperialism imperialist imperialists imperials imperil imperiled imperiling imperilled imperilling
imperils impersonal impersonally impersonate impersonated impersonates impersonating impersonation impersonations
impersonator impersonators impertinence impertinent impervious impetuous impetuously impetus impetuses impinge impinged
impinges impinging impish implacable implant implanted implanting implants implausible implement implementable
implementation implemented implementer implementing implements implicate implicated implicates implicating implication
implications implicit implicitly implied implies implode imploded implodes imploding implore implored implores imploring
imply implying impolite impolitely import importance important importantly importation importations imported importer
importers importing imports impose imposed imposes imposing imposition impositions impossibility impossible impossibles
impossibly impostor impostors impotence impotent impound impounded impounding impounds impoverish impoverished
impoverishes impoverishing impractical imprecise impregnable impregnate impregnated impregnates impregnating impress
impressed impresses impressing impression impressionable impressions impressive impressively imprint imprinted
imprinting imprints imprison imprisoned imprisoning imprisonment imprisonments imprisons improbability improbable
improbably impromptu impromptus improper improperly improprieties impropriety improve improved improvement improvements
improves improving improvisation improvisations improvise improvised improvises improvising imps impudence impudent
impulse impulsed impulses impulsing impulsive impulsively impulsiveness impunity impure impurer impurest impurities
impurity inabilities inability inaccessible inaccuracies inaccuracy inaccurate inaction inactive inactivity inadequacies
inadequacy inadequate inadequately inadmissible inadvertent inadvertently inadvisable inalienable inane inaner inanest
inanimate inapplicable inappropriate inarticulate inasmuch inattention inattentive inaudible inaudibly inaugural
inaugurals inaugurate inaugurated inaugurates inaugurating inauguration inaugurations inauspicious inborn inbred inbreed
inbreeding inbreeds inbuilt inca incalculable incandescence incandescent incantation incantations incapable incapacitate
incapacitated incapacitates incapacitating incapacity incarcerate incarcerated incarcerates incarcerating incarceration
incarcerations incarnate incarnated incarnates incarnating incarnation incarnations incas incendiaries incendiary
incense incensed incenses incensing incentive incentives inception inceptions incessant incessantly incest incestuous
inch inched inches inching inchon incidence incidences incident incidental incidentally incidentals incidents incinerate
incinerated incinerates incinerating incineration incinerator incinerators incision incisions incisive incisor incisors
incite incited incitement incitements incites inciting inclination inclinations incline inclined inclines inclining
include included includes including inclusion inclusions inclusive incognito incognitos incoherence incoherent
incoherently income incomes incoming incomparable incompatible incompatibles incompatibly incompetence incompetent
incompetently incompetents incomplete incompletely inconceivable inconclusive inconclusively incongruities incongruity
incongruous inconsiderable inconsiderate inconsistency inconsistent inconsistently inconsolable inconspicuous
incontinence incontinent inconvenience inconvenienced inconveniences inconvenient inconveniently incorporate
incorporated incorporates incorporating incorporation incorrect incorrectly incorrigible increase increased increases
increasing increasingly incredible incredibly incredulity incredulous increment incremental incremented increments
incriminate incriminated incriminates incriminating incrimination incubate incubated incubates incubating incubation
incubator incubators incumbent incumbents incur incurable incurables incurably incurred incurring incurs indebted
indebtedness indecencies indecency indecent indecently indecision indecisive indecisively indeed indefensible
indefinable indefinably indefinite indefinitely indelible indelibly indelicate indemnified indemnifies indemnify
indemnifying indemnities indemnity indent indentation indentations indented indenting indents independence independent
independently independents indescribable indescribably indestructible indeterminate index indexed indexes indexing india
indian indiana indianan indianans indianapolis indians indicate indicated indicates indicating indication indications
indicative indicatives indicator indicators indices indict indicted indicting indictment indictments indicts indies
indifference indifferent indifferently indigenous indigent indigents indigestible indigestion indignant indignantly
indignation indignities indignity indigo indirect indirection indirectly indirectness indiscreet indiscretion
indiscretions indiscriminate indispensable indispensables indisposed indisputable indistinct indistinctly individual
individualism individualist individualists individuality individually individuals indivisible indochina indochinese
indoctrinate indoctrinated indoctrinates indoctrinating indoctrination indolence indolent indomitable indonesia
indonesian indonesians indoor indoors indore indra induce induced inducement inducements induces inducing induct
inducted inducting induction inductions inducts indulge indulged indulgence indulgences indulgent indulges indulging
indus industrial industrialise industrialised industrialises industrialist industrialists industrialize industrialized
industrializes industries industrious industry inebriate inebriated inebriates inebriating inebriation inedible
ineffective ineffectual inefficiencies inefficiency inefficient inefficiently inelegant ineligibility ineligible
ineligibles inept ineptitude inequalities inequality inequities inequity inert inertia inertial ines inescapable
inessential inessentials inevitability inevitable inevitably inexact inexcusable inexhaustible inexorable inexorably
inexpensive inexpensively inexperience inexperienced inexplicable inexplicably inextricably infallibility infallible
infamies infamous infamy infancy infant infantile infantries infantry infants infatuate infatuated infatuates
infatuating infatuation infatuations infeasible infect infected infecting infection infections infectious infects
infelicities infelicity infer inference inferences inferior inferiority inferiors inferno infernos inferred inferring
infers infertile infertility infest infestation infestations infested infesting infests infidel infidelities infidelity
infidels infield infielder infielders infields infiltrate infiltrated infiltrates infiltrating infiltration infiltrator
infiltrators infinite infinitely infinitesimal infinitesimals infinities infinitive infinitives infinity infirm
infirmaries infirmary infirmities infirmity infix inflame inflamed inflames inflaming inflammable inflammation
inflammations inflammatory inflatable inflatables inflate inflated inflates inflating inflation inflationary inflection
inflections inflexibility inflexible inflexibly inflexion inflexions inflict inflicted inflicting infliction inflicts
influence influenced influences influencing influential influenza influx influxes info infomercial infomercials inform
informal informality informally informant informants information informational informative informed informer informers
informing informs infraction infractions infrared infrastructure infrequent infrequently infringe infringed infringement
infringements infringes infringing infuriate infuriated infuriates infuriating infuriatingly infuse infused infuses
infusing infusion infusions inge ingenious ingeniously ingenuity ingest ingested ingesting ingests inglewood ingrain
ingrained ingraining ingrains ingratiate ingratiated ingratiates ingratiating ingratitude ingredient ingredients ingres
inhabit inhabitant inhabitants inhabited inhabiting inhabits inhalation inhalations inhale inhaled inhaler inhalers
inhales inhaling inherent inherently inherit inheritance inheritances inherited inheriting inherits inhibit inhibited
inhibiting inhibition inhibitions inhibits inhospitable inhuman inhumane inhumanities inhumanity initial initialed
initialing initialisation initialise initialised initialises initialising initialization initialize initialized
initializes initializing initialled initialling initially initials initiate initiated initiates initiating initiation
initiations initiative initiatives initiator initiators inject injected injecting injection injections injects
injunction injunctions injure injured injures injuries injuring injurious injury injustice injustices ink inked inkier
inkiest inking inkling inklings inks inky inlaid inland inlay inlaying inlays inlet inlets inmate inmates inn innards
innate inner innermost inning innings innkeeper innkeepers innocence innocent innocently innocents innocuous innovate
innovated innovates innovating innovation innovations innovative innovator innovators inns innuendo innuendos
innumerable inoculate inoculated inoculates inoculating inoculation inoculations inoffensive inoperative inopportune
inordinate inordinately inorganic inpatient inpatients input inputs inputted inputting inquest inquests inquire inquired
inquires inquiries inquiring inquiry inquisition inquisitions inquisitive inroad inroads ins insane insanely insaner
insanest insanity insatiable inscribe inscribed inscribes inscribing inscription inscriptions inscrutable insect
insecticide insecticides insects insecure insecurities insecurity insemination insensitive insensitively insensitivity
inseparable inseparables insert inserted inserting insertion insertions inserts inside insider insiders insides
insidious insight insights insignia insignificance insignificant insincere insincerely insincerity insinuate insinuated
insinuates insinuating insinuation insinuations insipid insist insisted insistence insistent insistently insisting
insists insofar insolence insolent insoluble insolvency insolvent insolvents insomnia insomniac insomniacs inspect
inspected inspecting inspection inspections inspector inspectors inspects inspiration inspirational inspirations inspire
inspired inspires inspiring instability install installation installations installed installing installment installments
installs instalment instalments instance instanced instances instancing instant instantaneous instantly instants instead
instep insteps instigate instigated instigates instigating instigation instil instill instilled instilling instills
instils instinct instinctive instinctively instincts institute instituted institutes instituting institution
institutional institutions instruct instructed instructing instruction instructions instructive instructively instructor
instructors instructs instrument instrumental instrumentals instrumented instrumenting instruments insubordinate
insubstantial insufferable insufficiency insufficient insufficiently insular insularity insulate insulated insulates
insulating insulation insulator insulators insulin insult insulted insulting insults insurance insurances insure insured
insureds insurer insurers insures insurgencies insurgency insurgent insurgents insuring insurmountable insurrection
insurrections intact intake intakes intangible intangibles integer integers integral integrals integrate integrated
integrates integrating integration integrity intellect intellects intellectual intellectually intellectuals intelligence
intelligent intelligently intelligible intelligibly intelsat intend intended intendeds intending intends intense
intensely intenser intensest intensified intensifier intensifiers intensifies intensify intensifying intensities
intensity intensive intensively intensives intent intention intentional intentionally intentions intently intents inter
interact interacted interacting interaction interactions interactive interactively interacts intercede interceded
intercedes interceding intercept intercepted intercepting interception interceptions intercepts interchange interchanged
interchanges interchanging intercom intercoms interconnect interconnected interconnects intercourse interdependent
interest interested interesting interestingly interests interface interfaced interfaces interfacing interfere interfered
interference interferes interfering interim interior interiors interject interjected interjecting interjection
interjections interjects interlock interlocked interlocking interlocks interloper interlopers interlude interluded
interludes interluding intermarriage intermarriages intermarried intermarries intermarry intermarrying intermediaries
intermediary intermediate intermediates interment interments interminable interminably intermingle intermingled
intermingles intermingling intermission intermissions intermittent intermittently intern internal internally internals
international internationale internationals interned internet interning internist internists internment interns
internship internships interpersonal interplanetary interplay interpol interpolation interpose interposed interposes
interposing interpret interpretation interpreted interpreter interpreters interpreting interprets interracial interred
interrelate interrelated interrelates interrelating interring interrogate interrogated interrogates interrogating
interrogation interrogations interrogator interrogators interrupt interrupted interrupting interruption interruptions
interrupts inters intersect intersected intersecting intersection intersections intersects intersperse interspersed
intersperses interspersing interstate interstates interstellar intertwine intertwined intertwines intertwining interval
intervals intervene intervened intervenes intervening intervention interventions interview interviewed interviewer
interviewers interviewing interviews interweave interweaves interweaving interwove interwoven intestate intestinal
intestine intestines intimacies intimacy intimate intimated intimately intimates intimating intimation intimations
intimidate intimidated intimidates intimidating intimidation into intolerable intolerably intolerance intolerant
intonation intonations intoxicate intoxicated intoxicates intoxicating intoxication intractable intramural intransitive
intransitively intransitives intravenous intravenouses intrepid intricacies intricacy intricate intricately intrigue
intrigued intrigues intriguing intrinsic intrinsically introduce introduced introduces introducing introduction
introductions introductory introspective introvert introverted introverts intrude intruded intruder intruders intrudes
intruding intrusion intrusions intrusive intuition intuitions intuitive intuitively inuit inuits inundate inundated
inundates inundating inundation inundations invade invaded invader invaders invades invading invalid invalidate
invalidated invalidates invalidating invalided invaliding invalids invaluable invar invariable invariables invariably
invariant invasion invasions invasive invective invent invented inventing invention inventions inventive inventor
inventoried inventories inventors inventory inventorying invents inverse inversely inverses inversion inversions invert
invertebrate invertebrates inverted inverting inverts invest invested investigate investigated investigates
investigating investigation investigations investigative investigator investigators investing investment investments
investor investors invests inveterate invigorate invigorated invigorates invigorating invincible invisibility invisible
invisibly invitation invitations invite invited invites inviting invocation invocations invoice invoiced invoices
invoicing invoke invoked invokes invoking involuntarily involuntary involve involved involvement involvements involves
involving invulnerable inward inwardly inwards iodine ion ionesco ionian ionic ionics ions iota iotas iowa iowan iowans
iowas iphigenia iqbal iquitos iran iranian iranians iraq iraqi iraqis irascible irate ire ireland irene iridescence
iridescent iris irises irish irishman irishmen irishwoman irishwomen irk irked irking irks irkutsk iron ironed ironic
ironically ironies ironing irons irony iroquoian iroquois irradiate irradiated irradiates irradiating irrational
irrationality irrationally irrationals irrawaddy irreconcilable irrefutable irregular irregularities irregularity
irregularly irregulars irrelevance irrelevances irrelevant irreparable irreparably irreplaceable irrepressible
irreproachable irresistible irresistibly irrespective irresponsible irresponsibly irretrievable irretrievably
irreverence irreverent irreverently irreversible irrevocable irrevocably irrigate irrigated irrigates irrigating
irrigation irritability irritable irritably irritant irritants irritate irritated irritates irritating irritation
irritations irving isaac isabella isaiah iscariot isfahan isherwood ishmael ishtar isis islam islamabad islamic islamism
islamist islams island islander islanders islands isle isles isolate isolated isolates isolating isolation isolde israel
israeli israelis israelite israels issachar issue issued issues issuing istanbul isthmus isthmuses italian italians
italic italicise italicised italicises italicising italicize italicized italicizes italicizing italics italy itch itched
itches itchier itchiest itchiness itching itchy item itemise itemised itemises itemising itemize itemized itemizes
itemizing items iterate iteration iterations iterative ithaca ithacan itinerant itinerants itineraries itinerary ito its
itself ivan ives ivies ivories ivory ivy iyar izanagi izanami izhevsk izmir jab jabbed jabber jabbered jabbering jabbers
jabbing jabs jack jackal jackals jackass jackasses jackdaw jacked jacket jackets jackhammer jackhammers jacking
jackknife jackknifed jackknifes jackknifing jackknives jackpot jackpots jacks jackson jacksonian jacksonville jacob
jacobean jacobi jacobin jacobite jacobs jacquard jacuzzi jade jaded jades jading jagged jaggeder jaggedest jaguar
jaguars jail jailed jailer jailers jailing jails jain jainism jaipur jakarta jalopies jalopy jam jamaica jamaican
jamaicans jamb jamboree jamborees jambs james jamestown jammed jamming jams jan jane janet jangle jangled jangles
jangling janissary janitor janitors jansen jansenist januaries january janus japan japanese japaneses jar jargon
jarlsberg jarred jarring jars jason jataka jaundice jaundiced jaundices jaundicing jaunt jaunted jauntier jauntiest
jauntily jaunting jaunts jaunty java javanese javas javelin javelins jaw jawbone jawboned jawbones jawboning jawed
jawing jaws jaxartes jay jaycee jaycees jays jaywalk jaywalked jaywalker jaywalkers jaywalking jaywalks jazz jazzed
jazzes jazzier jazziest jazzing jazzy jealous jealousies jealously jealousy jean jeans jeep jeer jeered jeering jeers
jeez jefferson jeffersonian jeffrey jehoshaphat jehovah jell jelled jellied jellies jelling jells jelly jellyfish
jellyfishes jellying jenkins jenner jeopardise jeopardised jeopardises jeopardising jeopardize jeopardized jeopardizes
jeopardizing jeopardy jephthah jeremiah jeremiahs jericho jerk jerked jerkier jerkiest jerkily jerking jerks jerky
jeroboam jerome jerry jersey jerseys jerusalem jesse jest jested jester jesters jesting jests jesuit jesuits jesus jet
jets jetted jetties jetting jettison jettisoned jettisoning jettisons jetty jetway jew jewel jeweled jeweler jewelers
jeweling jewelled jeweller jewellers jewellery jewelling jewelries jewelry jewels jewish jewishness jewry jews jezebel
jezebels jibe jibed jibes jibing jidda jiffies jiffy jig jigged jigger jiggered jiggering jiggers jigging jiggle jiggled
jiggles jiggling jigs jigsaw jigsawed jigsawing jigsaws jilin jill jilt jilted jilting jilts jinan jingle jingled
jingles jingling jinnah jinx jinxed jinxes jinxing jitterier jitteriest jitters jittery jivaro jive jived jives jiving
joan job jobbed jobbing jobless joblessness jobs jocasta jock jockey jockeyed jockeying jockeys jocks jockstrap
jockstraps jocular jocularity joe joel jog jogged jogger joggers jogging jogs johannesburg john johnnie johnny johns
johnson join joined joining joins joint jointed jointing jointly joints joke joked joker jokers jokes joking jollied
jollier jollies jolliest jolly jollying jolson jolt jolted jolting jolts jonah jonahs jonathan jones jonson joplin
jordan jordanian jordanians joseph josephine josephs josephus joshua josiah jostle jostled jostles jostling jot jots
jotted jotting joule journal journalism journalist journalists journals journey journeyed journeying journeys jove
jovial jovially jovian jowl jowls joy joyce joycean joyed joyful joyfuller joyfullest joyfully joyfulness joying joyous
joyously joyridden joyride joyrider joyriders joyrides joyriding joyrode joys joystick joysticks juarez jubal jubilant
jubilation jubilee jubilees judah judaic judaism judaisms judas judases jude judea judge judged judgement judgemental
judgements judges judging judgment judgmental judgments judicial judicially judiciaries judiciary judicious judiciously
judith judo judy jug jugged juggernaut jugging juggle juggled juggler jugglers juggles juggling jugs jugular jugulars
juice juiced juices juicier juiciest juicing juicy jukebox jukeboxes jules julian juliana julies juliet july jumble
jumbled jumbles jumbling jumbo jumbos jump jumped jumper jumpers jumpier jumpiest jumping jumps jumpsuit jumpsuits jumpy
junction junctions juncture junctures june juneau junes jung jungfrau jungian jungle jungles junior juniors juniper
junipers junk junked junket junketed junketing junkets junkie junkies junking junks junkyard junkyards juno junta juntas
jupiter jurassic juries jurisdiction juror jurors jury just juster justest justice justices justifiable justifiably
justification justifications justified justifies justify justifying justly jut jute jutland juts jutted jutting juvenal
juvenile juveniles juxtapose juxtaposed juxtaposes juxtaposing juxtaposition juxtapositions kaaba kabul kafka kafkaesque
kagoshima kaifeng kaiser kalahari kalamazoo kalashnikov kaleidoscope kaleidoscopes kalevala kalgoorlie kali kalmyk kama
kamchatka kampala kampuchea kanchenjunga kandahar kandinsky kangaroo kangaroos kannada kano kanpur kansan kansans kansas
kant kantian kaohsiung kaput karachi karaganda karakorum karat karate karats karen karma kashmir kathiawar katmai
katowice kauai kaunas kawasaki kay kayak kayaked kayaking kayaks kazakh kazakhstan kazan kazantzakis keats keel keeled
keeling keels keen keened keener keenest keening keenly keenness keens keep keeper keepers keeping keeps keepsake
keepsakes keewatin keg kegs keller kellogg kelly kelp kelvin kemerovo kempis ken kennedy kennel kenneled kenneling
kennelled kennelling kennels kent kentuckian kentuckians kentucky kenya kenyan kenyans kenyatta kepler kept kerb kerbed
kerbing kerbs kerchief kerchiefs kern kernel kernels kerosene kerouac kerr kerry ketchup kettering kettle kettles kevlar
kewpie key keyboard keyboarded keyboarding keyboards keyed keyhole keyholes keying keynes keynesian keynote keynoted
keynotes keynoting keys keystone keystones keystroke keystrokes keyword keywords khabarovsk khachaturian khaki khakis
kharkov khartoum khmer khoikhoi khoisan khrushchev khufu kick kickapoo kickback kickbacks kicked kicking kickoff
kickoffs kicks kid kidd kidded kiddie kiddies kidding kiddo kiddos kidnap kidnapped kidnapper kidnappers kidnapping
kidnappings kidnaps kidney kidneys kids kiel kierkegaard kiev kigali kikuyu kilauea kilimanjaro kill killed killer
killers killing killings kills kiln kilned kilning kilns kilo kilobyte kilobytes kilogram kilograms kilometer kilometers
kilometre kilometres kilos kilowatt kilowatts kilt kilts kimberley kimono kimonos kin kind kinda kinder kindergarten
kindergartener kindergartens kindest kindhearted kindle kindled kindles kindlier kindliest kindling kindly kindness
kindnesses kindred kinds kinfolk king kingdom kingdoms kingfisher kingfishers kingpin kingpins kings kingston kingstown
kink kinked kinkier kinkiest kinking kinks kinky kinsey kinshasa kinship kiosk kiosks kiowa kipling kipper kirchhoff
kirghiz kiribati kirk kirov kisangani kishinev kislev kiss kissed kisses kissing kissinger kit kitakyushu kitchen
kitchener kitchenette kitchenettes kitchens kite kited kites kiting kits kitten kittens kitties kitty kiwanis kiwi kiwis
klan klansman klee kleenex kleenexes kleptomaniac kleptomaniacs klimt kline klondike klondikes klutz klutzes klutzier
klutziest klutzy knack knacker knacks knapsack knapsacks knead kneaded kneading kneads knee kneecap kneecapped
kneecapping kneecaps kneed kneeing kneel kneeling kneels knees knelt knesset knew knickerbocker knickers knickknack
knickknacks knife knifed knifes knifing knight knighted knighthood knighthoods knighting knights knit knits knitted
knitting knives knob knobbier knobbiest knobby knobs knock knocked knocker knockers knocking knockout knockouts knocks
knoll knolls knossos knot knots knotted knottier knottiest knotting knotty know knowing knowingly knowings knowledge
knowledgeable knowledgeably known knows knox knoxville knuckle knuckled knuckles knuckling koala koalas kobe koch kodak
kodiak koestler kohinoor kohl kolyma kongo koran korans korea korean koreans korzybski kosciusko kosher koshered
koshering koshers kossuth kosygin kowloon kowtow kowtowed kowtowing kowtows krakatoa krakow krasnodar krasnoyarsk krebs
kremlin kremlinologist krishna kropotkin kruger krugerrand krupp kshatriya kubrick kudos kuibyshev kunming kuomintang
kurd kurdish kurdistan kurosawa kutuzov kuwait kuwaiti kuwaitis kwakiutl kwangju kwanzaa kwanzaas kyoto kyrgyzstan
kyushu lab laban label labeled labeling labelled labelling labels labor laboratories laboratory labored laborer laborers
laboring laborious laboriously labors labour laboured labourer labourers labouring labours labrador labradors labs
labyrinth labyrinths lace laced lacerate lacerated lacerates lacerating laceration lacerations laces lachesis lacier
laciest lacing lack lacked lacking lackluster lacklustre lacks lacquer lacquered lacquering lacquers lacrosse lacy lad
ladder laddered laddering ladders lade laded laden lades ladies lading ladle ladled ladles ladling ladoga lads lady
ladybug ladybugs ladylike lafayette lag lager laggard laggards lagged lagging lagoon lagoons lagos lagrange lagrangian
lags lahore laid lain lair lairs laius lake lakeland lakes lakewood lakota lakshmi lamarck lamaze lamb lambda lambed
lambert lambing lambrusco lambs lame lamed lament lamentable lamentation lamentations lamented lamenting laments lamer
lames lamest laminate laminated laminates laminating laming lamp lampoon lampooned lampooning lampoons lamps lampshade
lampshades lanai lancashire lancaster lance lanced lancelot lances lancing land landed lander landfill landfills landing
landings landladies landlady landlocked landlord landlords landmark landmarks landowner landowners lands landsat
landscape landscaped landscapes landscaping landslid landslide landslides landsliding lane lanes lang langland langley
langmuir language languages languid languish languished languishes languishing languor languorous languors lankier
lankiest lanky lansing lantern lanterns lanzhou lao laocoon laos laotian laotians lap lapel lapels laplace lapland lapp
lapped lapping lapps laps lapse lapsed lapses lapsing laptop laptops larcenies larceny lard larded larding lards laredo
large largely larger larges largest lark larked larking larks larousse lars larva larvae larynges laryngitis larynx las
lascivious laser lasers lash lashed lashes lashing lass lassa lasses lasso lassoed lassoing lassos last lasted lasting
lastly lasts latch latched latches latching late lately latent later lateral lateraled lateraling laterals latest latex
lath lathe lathed lather lathered lathering lathers lathes lathing laths latin latina latino latinos latins latitude
latitudes latrine latrines latter lattice lattices latvia latvian latvians laud laudable lauded lauder lauding lauds
laue laugh laughable laughed laughing laughingstock laughingstocks laughs laughter launch launched launcher launchers
launches launching launder laundered laundering launders laundries laundromat laundry laurasia laureate laureates laurel
laurels lava laval lavatories lavatory lavender lavenders lavish lavished lavisher lavishes lavishest lavishing
lavoisier law lawful lawless lawlessness lawmaker lawmakers lawn lawns lawrence laws lawson lawsuit lawsuits lawyer
lawyers lax laxative laxatives laxer laxest laxity lay layamon layaway layer layered layering layers laying layman
laymen layoff layoffs layout layouts layover layovers lays lazarus lazied lazier lazies laziest lazily laziness lazy
lazying leach lead leadbelly leaded leaden leader leaders leadership leading leads leaf leafed leafier leafiest leafing
leaflet leafleted leafleting leaflets leafs leafy league leagued leagues leaguing leah leak leakage leakages leaked
leakey leakier leakiest leaking leaks leaky lean leander leaned leaner leanest leaning leanings leans leap leaped
leapfrog leapfrogged leapfrogging leapfrogs leaping leaps leapt lear learn learned learning learns learnt lease leased
leases leash leashed leashes leashing leasing least leather leathery leave leaved leavenworth leaves leaving lebanese
lebanon lecherous lectern lecterns lecture lectured lecturer lecturers lectures lecturing led leda ledge ledger ledgers
ledges lee leech leeched leeches leeching leeds leek leeks leer leered leerier leeriest leering leers leery leeuwenhoek
leeway left lefter leftest leftmost leftover leftovers lefts leg legacies legacy legal legalise legalised legalises
legalising legalistic legality legalize legalized legalizes legalizing legally legals legend legendary legendre legends
legged leggier leggiest legging leggings leggy leghorn legibility legible legibly legion legions legislate legislated
legislates legislating legislation legislative legislator legislators legislature legislatures legit legitimacy
legitimate legitimated legitimately legitimates legitimating legs legume legumes leibniz leicester leiden leigh leipzig
leisure leisurely lemme lemon lemonade lemons lena lend lender lenders lending lends length lengthen lengthened
lengthening lengthens lengthier lengthiest lengths lengthwise lengthy leniency lenient leniently lenin leningrad
leninism leninist lens lenses lent lenten lentil lentils lents leo leon leoncavallo leonid leonidas leopard leopards
leos leotard leotards leper lepers lepidus leprosy leprous lepus lerner les lesbian lesbianism lesbians lesion lesions
lesotho less lessen lessened lessening lessens lesseps lesser lesson lessons lest let letdown letdowns lethal lethally
lethargic lethargy lethe lets letter lettered letterhead letterheads lettering letters letting lettuce lettuces letup
letups leukaemia leukemia levant levee levees level leveled levelheaded leveling levelled levelling levels lever
leverage leveraged leverages leveraging levered levering levers levi leviathan levied levies levitate levitated
levitates levitating levitation leviticus levity levy levying lewd lewder lewdest lewis lexical lexicon lexicons
lexington lhasa liabilities liability liable liaise liaised liaises liaising liaison liaisons liar liars lib libby libel
libeled libeling libelled libelling libellous libelous libels liberal liberalisation liberalise liberalised liberalises
liberalising liberalism liberalization liberalize liberalized liberalizes liberalizing liberally liberals liberate
liberated liberates liberating liberation liberia liberian liberians libertarian liberties liberty libido libidos libra
librarian librarians libraries library libras libretto libreville librium libya libyan libyans lice licence licences
license licensed licenses licensing lichen lichens lichtenstein lick licked licking lickings licks licorice licorices
lid lids lie liebfraumilch liechtenstein lied lien liens lies lieu lieutenant lieutenants life lifeboat lifeboats
lifeforms lifeguard lifeguards lifeless lifelike lifeline lifelines lifelong lifesaver lifesavers lifespan lifestyle
lifestyles lifetime lifetimes lift lifted lifting liftoff liftoffs lifts ligament ligaments ligature ligatures light
lighted lighten lightened lightening lightens lighter lighters lightest lighthearted lighthouse lighthouses lighting
lightly lightness lightning lightninged lightnings lights lightweight lightweights likable like likeable liked likelier
likeliest likelihood likelihoods likely liken likened likeness likenesses likening likens liker likes likest likewise
liking lilac lilacs lilies lilith liliuokalani lille lilliputian lilliputians lilongwe lilt lilted lilting lilts lily
limb limber limbered limbering limbers limbo limbos limbs limburger lime limed limelight limerick limericks limes
limestone liming limit limitation limitations limited limiting limitings limitless limits limo limoges limos limousin
limousine limousines limp limped limper limpest limping limpopo limps linchpin linchpins lincoln lincolns lind lindbergh
lindsay lindsey lindy line lineage lineages linear linearly lined linefeed linen linens liner liners lines lineup
lineups linger lingered lingerie lingering lingers lingo lingoes linguist linguistic linguistics linguists liniment
liniments lining linings link linkage linkages linked linker linking links linnaeus linoleum linotype lint linux lion
lioness lionesses lions lip lipizzaner lippi lippmann lips lipstick lipsticked lipsticking lipsticks liquefied liquefies
liquefy liquefying liqueur liqueurs liquid liquidate liquidated liquidates liquidating liquidation liquidations liquids
liquor liquored liquorice liquoring liquors lisbon lisp lisped lisping lisps list listed listen listened listener
listeners listening listens lister listing listings listless listlessly lists liszt lit litanies litany lite liter
literacy literal literally literals literary literate literates literature liters lithe lither lithest lithium lithuania
lithuanian lithuanians litigate litigated litigates litigating litigation litre litres litter litterbug litterbugs
littered littering litters little littler littlest liturgical liturgies liturgy livable live liveable lived livelier
liveliest livelihood livelihoods liveliness lively liven livened livening livens liver liverpool liverpudlian livers
lives livest livestock livid living livings livingston livingstone livonia livy lizard lizards ljubljana llama llamas
llewellyn lloyd load loadable loaded loader loading loads loaf loafed loafer loafers loafing loafs loam loan loaned
loaning loans loath loathe loathed loathes loathing loathings loathsome loaves lob lobachevsky lobbed lobbied lobbies
lobbing lobby lobbying lobbyist lobbyists lobe lobes lobotomy lobs lobster lobsters local locale locales localise
localised localises localising localities locality localize localized localizes localizing locally locals locate located
locates locating location locations lochinvar lock locke lockean locked locker lockers locket lockets locking locks
locksmith locksmiths locomotion locomotive locomotives locust locusts lodge lodged lodger lodgers lodges lodging
lodgings lodi lodz loewe loewi loft lofted loftier loftiest loftiness lofting lofts lofty log logan logarithm
logarithmic logbook logbooks logged logger logging logic logical logically logician logistical logistics logjam logjams
logo logos logs lohengrin loin loincloth loincloths loins loire loiter loitered loiterer loiterers loitering loiters
loki lolita loll lollard lolled lolling lollipop lollipops lolls lombard lombardy lome london londoner lone lonelier
loneliest loneliness lonely loner loners lonesome long longed longer longest longevity longfellow longhand longing
longingly longings longish longitude longitudes longitudinal longs longshoreman longshoremen longtime look lookalike
lookalikes looked looking lookout lookouts looks loom loomed looming looms loon loonie loonier loonies looniest loons
loony loop looped loophole loopholes looping loops loose loosed loosely loosen loosened loosening loosens looser looses
loosest loosing loot looted looter looters looting loots lop lope loped lopes loping lopped lopping lops lopsided lord
lorded lording lords lore lorelei loren lorentz lorenz lorraine lorries lorry lose loser losers loses losing loss losses
lost lot lothario lotion lotions lots lotteries lottery lotus lotuses loud louder loudest loudly loudmouth loudmouthed
loudmouths loudness loudspeaker loudspeakers louis louisiana louisianan louisianans louisianian louisianians louisville
lounge lounged lounges lounging lourdes louse louses lousier lousiest lousy louvre lovable love loved lovelace lovelier
lovelies loveliest loveliness lovely lover lovers loves lovesick loving lovingly low lowbrow lowbrows lowdown lowed
lowell lower lowercase lowered lowering lowers lowest lowing lowlier lowliest lowly lows loyal loyaler loyalest loyally
loyalties loyalty loyola lozenge lozenges luanda lubavitcher lubbock lubricant lubricants lubricate lubricated
lubricates lubricating lubrication lubumbashi lucian lucid lucidity lucidly lucifer lucite luck lucked luckier luckiest
luckily lucking lucknow lucks lucky lucrative lucretia lucretius lucy luddite ludhiana ludicrous ludicrously luftwaffe
lug luger luggage lugged lugging lugs lugubrious luke lukewarm lull lullabies lullaby lulled lulling lulls lully lumber
lumbered lumbering lumberjack lumberjacks lumbers lumberyard lumberyards luminaries luminary luminous lump lumped
lumpier lumpiest lumping lumps lumpy luna lunacies lunacy lunar lunatic lunatics lunch lunchbox lunched luncheon
luncheons lunches lunching lunchtime lunchtimes lung lunge lunged lunges lunging lungs lupercalia lupin lupine lupines
lupins lupus lurch lurched lurches lurching lure lured lures lurid luridly luring lurk lurked lurking lurks lusaka
luscious lush lusher lushes lushest lusitania lust lusted luster lustier lustiest lusting lustre lustrous lusts lusty
lute lutes luther lutheran lutheranism lutherans luxembourg luxembourger luxembourgers luxuriant luxuriate luxuriated
luxuriates luxuriating luxuries luxurious luxuriously luxury luzon lvov lycra lycurgus lydia lye lyell lying lyly lymph
lymphatic lymphatics lynch lynched lynches lynching lynchings lynn lyon lyons lyra lyre lyres lyric lyrical lyricist
lyricists lyrics lysenko lysol macabre macao macaroni macaronis macarthur macaulay macbeth macdonald mace maced
macedonia macedonian macedonians maces mach machete machetes machiavelli machiavellian machine machined machinery
machines machining machinist machinists macho macing mackenzie mackerel mackerels mackinaw macmillan macon macro
macrocosm macrocosms macros macroscopic mad madagascan madagascans madagascar madam madame madams madcap madcaps madden
maddened maddening maddeningly maddens madder maddest made madeira madeiras madhouse madhouses madison madly madman
madmen madness madonna madonnas madras madrid mads maelstrom maelstroms mafia mafias mafioso magazine magazines
magdalena magellan magellanic magenta maggot maggots magi magic magical magically magician magicians magistrate
magistrates magnanimity magnanimous magnanimously magnate magnates magnesium magnet magnetic magnetise magnetised
magnetises magnetising magnetism magnetize magnetized magnetizes magnetizing magnets magnification magnifications
magnificence magnificent magnificently magnified magnifies magnify magnifying magnitogorsk magnitude magnitudes magnolia
magnolias magnum magog magpie magpies magritte magyar magyars mahabharata maharashtra mahayana mahayanist mahdi mahican
mahicans mahler mahoganies mahogany maid maiden maidens maids mail mailbox mailboxes mailed mailer mailing mailings
maillol mailman mailmen mails maim maimed maiming maimonides maims main maine mainframe mainframes mainland mainlands
mainline mainly mains mainstay mainstays mainstream mainstreamed mainstreaming mainstreams maintain maintainable
maintained maintainer maintainers maintaining maintains maintenance maize maizes majestic majestically majesties majesty
major majored majoring majorities majority majorly majors majuro make maker makers makes makeshift makeshifts makeup
makeups making malabo malacca malachi maladies maladjusted malady malagasy malaise malamud malaria malawi malay
malayalam malayan malays malaysia malaysian malaysians malcolm maldives maldivian maldivians male males malevolence
malevolent malformed malfunction malfunctioned malfunctioning malfunctions mali malian malians malice malicious
maliciously malign malignancies malignancy malignant maligned maligning maligns malinowski mall mallard mallards
malleable mallet mallets malls malnourished malnutrition malpractice malpractices malraux malt malta malted maltese
malthus malthusian malting maltreat maltreated maltreating maltreats malts mama mamas mameluke mamet mamma mammal
mammalian mammals mammoth mammoths man manacle manacled manacles manacling manage manageable managed management manager
managerial managers manages managing managua manama manasseh manchester manchu manchuria manchurian mandalay mandarin
mandarins mandate mandated mandates mandating mandatory mandela mandelbrot mandeville mandible mandibles mandingo
mandolin mandolins mane manes manet maneuver maneuvered maneuvering maneuvers mange manger mangers mangier mangiest
mangle mangled mangles mangling mango mangoes mangrove mangroves mangy manhandle manhandled manhandles manhandling
manhattan manhattans manhole manholes manhood manhunt manhunts mani mania maniac maniacal maniacs manias manic manichean
manics manicure manicured manicures manicuring manicurist manicurists manifest manifestation manifestations manifested
manifesting manifestly manifesto manifestos manifests manifold manifolded manifolding manifolds manila manilas manilla
manipulate manipulated manipulates manipulating manipulation manipulations manipulative manitoba mankind manlier
manliest manliness manly mann manned mannequin mannequins manner mannerism mannerisms manners manning mannish manoeuvre
manoeuvred manoeuvres manoeuvring manor manors manpower mans mansfield mansion mansions manslaughter mantegna mantel
mantelpiece mantelpieces mantels mantle mantled mantles mantling mantra mantras manual manually manuals manufacture
manufactured manufacturer manufacturers manufactures manufacturing manure manured manures manuring manuscript
manuscripts manx many maoism maoisms maoist maoists maori maoris map maple maples mapped mapper mapping mappings maps
maputo mar maracaibo marat maratha marathi marathon marathons marble marbled marbles marbling marc marceau march marched
marcher marches marching marciano marconi marduk mare mares margaret margarine margarita margin marginal marginally
margins maria marian marianne marigold marigolds marijuana marin marina marinade marinaded marinades marinading marinas
marinate marinated marinates marinating marine mariner mariners marines marionette marionettes maritain marital maritime
marius mark markdown markdowns marked markedly marker markers market marketability marketable marketed marketer
marketers marketing marketplace marketplaces markets markham marking markings markov marks marksman marksmen markup
markups marlborough marlin marlowe marmalade marmara marne maronite maroon marooned marooning maroons marquee marquees
marquette marquis marred marriage marriages married marrieds marries marring marrow marrows marry marrying mars marsala
marseillaise marseilles marsh marshal marshaled marshaling marshall marshalled marshalling marshals marshes marshier
marshiest marshmallow marshmallows marshy marsupial marsupials mart martel martha martial martian martians martin
martinique marts martyr martyrdom martyred martyring martyrs marvel marveled marveling marvelled marvelling marvellous
marvelous marvels marvin marx marxism marxisms marxist marxists mary maryland marylander mas masai masaryk mascagni
mascara mascaraed mascaraing mascaras mascot mascots masculine masculines masculinity masefield maseru mash mashed
mashes mashhad mashing mask masked masking masks masochism masochist masochistic masochists mason masonic masonite
masonry masons masquerade masqueraded masquerades masquerading mass massachusetts massacre massacred massacres
massacring massage massaged massages massaging massasoit massed massenet masses masseur masseurs masseuse masseuses
massey massing massive massively mast master mastered masterful mastering masterly mastermind masterminded masterminding
masterminds masterpiece masterpieces masters mastery masticate masticated masticates masticating masts masturbate
masturbated masturbates masturbating masturbation mat matador matadors match matchbook matchbooks matchbox matchboxes
matched matches matching matchless matchmaker matchmakers matchmaking matchstick matchsticks mate mated material
materialise materialised materialises materialising materialism materialist materialistic materialists materialize
materialized materializes materializing materials maternal maternity mates math mathematical mathematically
mathematician mathematicians mathematics mather matilda mating matisse matriarch matriarchal matriarchies matriarchs
matriarchy matrices matriculate matriculated matriculates matriculating matriculation matrimonial matrimony matrix
matron matronly matrons mats matt matte matted matter mattered matterhorn mattering matters mattes matthew matthews
matthias matting mattress mattresses matts mature matured maturer matures maturest maturing maturities maturity maudlin
maugham maui maul mauled mauling mauls maupassant mauriac maurice mauritania mauritius maurois mauser mausoleum
mausoleums mauve maverick mavericks mawkish maxed maxes maxim maxima maximal maximilian maximise maximised maximises
maximising maximize maximized maximizes maximizing maxims maximum maximums maxing maxwell may maya mayan mayans mayas
maybe maybes mayday maydays mayer mayfair mayflower mayhem mayo mayonnaise mayor mayors mays mazarin mazda maze mazes
mbabane mccarthy mccarthyism mcclellan mccormick mccoy mcintosh mckinley mead meade meadow meadows meager meagre meal
mealier mealiest meals mealtime mealtimes mealy mean meander meandered meandering meanders meaner meanest meaning
meaningful meaningfully meaningless meanings means meant meantime meanwhile measles measlier measliest measly measurable
measure measured measurement measurements measures measuring meat meatball meatballs meatier meatiest meatloaf
meatloaves meats meaty mecca meccas mechanic mechanical mechanically mechanics mechanisation mechanise mechanised
mechanises mechanising mechanism mechanisms mechanization mechanize mechanized mechanizes mechanizing medal medalist
medalists medallion medallions medallist medallists medals medan meddle meddled meddler meddlers meddles meddlesome
meddling medea medellin media median medians medias mediate mediated mediates mediating mediation mediator mediators
medicaid medicaids medical medically medicals medicare medicares medicate medicated medicates medicating medication
medications medici medicinal medicine medicines medieval medina mediocre mediocrities mediocrity meditate meditated
meditates meditating meditation meditations mediterranean mediterraneans medium mediums medley medleys medusa meek
meeker meekest meekly meekness meet meeting meetinghouse meetinghouses meetings meets meg megabyte megabytes megalomania
megalomaniac megalomaniacs megaphone megaphoned megaphones megaphoning megaton megatons megs meir mekong melancholy
melanesia melanesian melba melbourne melchior melchizedek meld melded melding melds mellon mellow mellowed mellower
mellowest mellowing mellows melodic melodies melodious melodrama melodramas melodramatic melody melon melons melpomene
melt meltdown meltdowns melted melting melts melville member members membership memberships membrane membranes memento
mementos memling memo memoir memoirs memorabilia memorable memorably memorandum memorandums memorial memorials memories
memorise memorised memorises memorising memorize memorized memorizes memorizing memory memos memphis men menace menaced
menaces menacing menagerie menageries menander mencius mencken mend mended mendel mendelian mendelssohn mending mendoza
mends menes menial menials meningitis mennonite mennonites menominee menopause menorah menorahs menotti mensa menstrual
menstruate menstruated menstruates menstruating menstruation mental mentalities mentality mentally menthol mention
mentioned mentioning mentions mentor mentored mentoring mentors menu menus menzies meow meowed meowing meows
mephistopheles mercantile mercator mercenaries mercenary merchandise merchandised merchandises merchandising merchant
merchants mercia mercies merciful mercifully merciless mercilessly mercuries mercurochrome mercury mercy mere meredith
merely meres merest merge merged merger mergers merges merging meridian meridians meringue meringues merino merit
merited meriting merits merlin merlot mermaid mermaids merovingian merrier merriest merrily merriment merry merthiolate
merton mes mesa mesdames mesh meshed meshes meshing mesmerise mesmerised mesmerises mesmerising mesmerize mesmerized
mesmerizes mesmerizing mesolithic mesopotamia mesozoic mess message messages messed messenger messengers messes messiaen
messiah messiahs messianic messier messiest messing messy met metabolic metabolism metabolisms metal metallic
metallurgist metallurgists metallurgy metals metamorphose metamorphoses metamorphosis metaphor metaphorical
metaphorically metaphors metaphysical metaphysics mete meted meteor meteoric meteorite meteorites meteorological
meteorologist meteorologists meteorology meteors meter metered metering meters metes methadone methane method methodical
methodically methodism methodisms methodist methodists methodological methodologies methodology methods methuselah
meticulous meticulously meting metre metres metric metro metropolis metropolises metropolitan metros metternich mettle
meuse mew mewed mewing mews mexicali mexican mexicans mexico meyerbeer mezzanine mezzanines mhz miami miamis miaow
miaowed miaowing miaows micah micawber mice michael michelangelo michelson michigan michigander michiganders mick mickey
micmac microbe microbes microbiology microchip microchips microcode microcomputer microcomputers microcosm microcosms
microfiche microfilm microfilmed microfilming microfilms micrometer micrometers micrometre micrometres micronesia
micronesian microorganism microorganisms microphone microphones microprocessor microscope microscopes microscopic
microsecond microseconds microwave microwaved microwaves microwaving midair midas midday middle middleman middlemen
middles middleton midget midgets midland midnight midriff midriffs midst midstream midsummer midterm midterms midway
midways midweek midweeks midwest midwestern midwife midwifed midwifes midwifing midwinter midwives mien miens miff
miffed miffing miffs mig might mightier mightiest mighty migraine migraines migrant migrants migrate migrated migrates
migrating migration migrations migratory mike miked mikes miking milan mild milder mildest mildew mildewed mildewing
mildews mildly mildness mile mileage mileages miles milestone milestones milieu milieus militancy militant militants
militarily militarism military militate militated militates militating militia militias milk milked milker milkier
milkiest milking milkman milkmen milks milky mill millay milled millennia millennium millenniums miller millers millet
milligram milligrams millikan milliliter milliliters millilitre millilitres millimeter millimeters millimetre
millimetres milliner milliners millinery milling million millionaire millionaires millions millionth millionths
millisecond milliseconds mills milne milquetoast miltiades milton miltonic milwaukee mime mimed mimes mimic mimicked
mimicking mimicries mimicry mimics miming mince minced mincemeat minces mincing mind mindanao mindbogglingly minded
mindedness mindful minding mindless mindlessly mindoro minds mine mined minefield minefields miner mineral minerals
miners minerva mines ming mingle mingled mingles mingling mini miniature miniatures minibus minibuses minicomputer
minimal minimalism minimalist minimally minimise minimised minimises minimising minimize minimized minimizes minimizing
minimum minimums mining minion minions minis miniseries miniskirt miniskirts minister ministered ministerial ministering
ministers ministries ministry minivan minivans mink minks minneapolis minnesota minnesotan minnesotans minnow minnows
minoan minoans minor minored minoring minorities minority minors minos minotaur minsk minstrel minstrels mint minted
mintier mintiest minting mints minty minuet minuets minuit minus minuscule minuscules minuses minute minuted minuter
minutes minutest minuting miocene mirabeau miracle miracles miraculous miraculously mirage mirages miranda mire mired
mires miring miro mirror mirrored mirroring mirrors mirth misadventure misadventures misappropriate misbehave misbehaved
misbehaves misbehaving misbehavior misbehaviour miscalculate miscalculated miscalculates miscalculating miscalculation
miscarriage miscarriages miscarried miscarries miscarry miscarrying miscellaneous miscellany mischief mischievous
mischievously misconception misconceptions misconduct misconducted misconducting misconducts misconstrue misconstrued
misconstrues misconstruing misdeed misdeeds misdemeanor misdemeanors misdemeanour misdemeanours misdirect misdirected
misdirecting misdirection misdirects miser miserable miserably miseries miserly misers misery misfit misfits misfitted
misfitting misfortune misfortunes misgiving misgivings misguide misguided misguides misguiding mishap mishaps misinform
misinformation misinformed misinforming misinforms misinterpret misinterpreted misinterprets misjudge misjudged
misjudgement misjudgements misjudges misjudging misjudgment misjudgments miskito mislaid mislay mislaying mislays
mislead misleading misleads misled mismanage mismanaged mismanagement mismanages mismanaging mismatch mismatched
mismatches mismatching misnomer misnomers misogynist misogynists misogyny misplace misplaced misplaces misplacing
misprint misprinted misprinting misprints mispronounce mispronounced mispronounces mispronouncing misquote misquoted
misquotes misquoting misread misreading misreadings misreads misrepresent misrepresented misrepresents miss missed
misses misshapen missile missiles missing mission missionaries missionary missions mississauga mississippi mississippian
mississippians missive missives missouri missourian missourians misspell misspelled misspelling misspellings misspells
misspend misspending misspends misspent misstep missteps mist mistake mistaken mistakenly mistakes mistaking mistassini
misted mister misters mistier mistiest misting mistletoe mistook mistreat mistreated mistreating mistreatment mistreats
mistress mistresses mistrial mistrials mistrust mistrusted mistrusting mistrusts mists misty mistype mistyping
misunderstand misunderstands misunderstood misuse misused misuses misusing mitchell mite mites mitigate mitigated
mitigates mitigating mitigation mitt mitten mittens mitts mix mixed mixer mixers mixes mixing mixtec mixture mixtures
mizar mnemonic mnemonics mnemosyne moan moaned moaning moans moat moats mob mobbed mobbing mobile mobiles mobilisation
mobilisations mobilise mobilised mobilises mobilising mobility mobilization mobilizations mobilize mobilized mobilizes
mobilizing mobs moccasin moccasins mock mocked mockeries mockery mocking mockingbird mockingbirds mocks mod modal modals
mode model modeled modeling modelings modelled modelling modellings models modem modems moderate moderated moderately
moderates moderating moderation moderator moderators modern modernisation modernise modernised modernises modernising
modernity modernization modernize modernized modernizes modernizing moderns modes modest modestly modesto modesty
modicum modicums modification modifications modified modifier modifiers modifies modify modifying modigliani modular
modulate modulated modulates modulating modulation modulations module modules mogadishu mohair mohammedan mohammedanism
mohammedanisms mohammedans mohawk mohawks moira moist moisten moistened moistening moistens moister moistest moisture
moisturiser moisturisers moisturizer moisturizers mojave molar molars molasses mold moldavia molded moldier moldiest
molding moldings moldova molds moldy mole molecular molecule molecules moles molest molestation molested molester
molesters molesting molests moliere molina mollified mollifies mollify mollifying mollusc molluscs mollusk mollusks
moloch molokai molotov molt molted molten molting molts moluccas mom mombasa moment momentarily momentary momentous
moments momentum mommies mommy moms monaco monarch monarchies monarchs monarchy monasteries monastery monastic monastics
monday mondays mondrian monet monetarism monetary money mongol mongolia mongolian mongolians mongoloid mongols mongoose
mongrel mongrels monies moniker monikers monitor monitored monitoring monitors monk monkey monkeyed monkeying monkeys
monks monmouth mono monochrome monochromes monogamous monogamy monogram monogrammed monogramming monograms monolingual
monolinguals monolith monolithic monoliths monologue monologues monongahela mononucleosis monopolies monopolisation
monopolise monopolised monopolises monopolising monopolization monopolize monopolized monopolizes monopolizing monopoly
monorail monorails monosyllable monosyllables monotone monotones monotonically monotonous monotonously monotony monroe
monrovia mons monsoon monsoons monster monsters monstrosities monstrosity monstrous montage montages montague montaigne
montana montanan montanans montcalm montenegrin montenegro monterrey montesquieu montessori monteverdi montevideo
montezuma montgolfier montgomery month monthlies monthly months monticello montpelier montrachet montreal montserrat
monument monumental monuments moo mooch mooched mooches mooching mood moodier moodiest moodily moodiness moods moody
mooed moog mooing moon moonbeam moonbeams mooned mooning moonlight moonlighted moonlighting moonlights moonlit moons
moor moore moored mooring moorings moorish moors moos moose moot mooted mooting moots mop mope moped mopeds mopes moping
mopped mopping mops moral morale moralist moralistic moralists moralities morality morally morals morass morasses
moratorium moratoriums moravia moravian morbid mordred more moreover mores morgan morgue morgues morley mormon mormonism
mormonisms mormons morn morning mornings morns moro moroccan moroccans morocco moron moroni moronic morons morose
morpheus morphine morphology morris morrison morse morsel morsels mortal mortality mortally mortals mortar mortarboard
mortarboards mortared mortaring mortars mortgage mortgaged mortgages mortgaging mortician morticians mortification
mortified mortifies mortify mortifying mortimer mortuaries mortuary mosaic mosaics moscow moseley moselle moses mosque
mosques mosquito mosquitoes moss mosses mossier mossiest mossy most mostly mosul motel motels moth mothball mothballed
mothballing mothballs mother motherboard motherboards mothered motherfucker motherfuckers motherhood mothering motherly
mothers moths motif motifs motion motioned motioning motionless motions motivate motivated motivates motivating
motivation motivations motive motives motley motleys motlier motliest motor motorbike motorbiked motorbikes motorbiking
motorboat motorboats motorcade motorcades motorcycle motorcycled motorcycles motorcycling motorcyclist motorcyclists
motored motoring motorise motorised motorises motorising motorist motorists motorize motorized motorizes motorizing
motormouth motormouths motors motorway motorways motown motrin mott mottle mottled mottles mottling motto mottoes mould
moulded mouldier mouldiest moulding mouldings moulds mouldy moult moulted moulting moults mound mounded mounding mounds
mount mountain mountaineer mountaineered mountaineering mountaineers mountainous mountains mountainside mountainsides
mountbatten mounted mountie mounties mounting mountings mounts mourn mourned mourner mourners mournful mournfully
mourning mourns mouse moused mouses mousier mousiest mousing mousse moussed mousses moussing moussorgsky moustache
moustaches mousy mouth mouthed mouthful mouthfuls mouthing mouthpiece mouthpieces mouths mouthwash mouthwashes movable
movables move moved movement movements mover movers moves movie movies moving mow mowed mower mowers mowing mows
mozambican mozambicans mozambique mozart much muck mucked mucking mucks mucous mucus mud muddied muddier muddies
muddiest muddle muddled muddles muddling muddy muddying mudslide mudslides mudslinging muenster muff muffed muffin
muffing muffins muffle muffled muffler mufflers muffles muffling muffs mug mugged mugger muggers muggier muggiest
mugginess mugging muggings muggy mugs muhammad muhammadan muhammadanism muhammadanisms muhammadans muir mulatto
mulattoes mulch mulched mulches mulching mule mules mull mulled mulling mulls multan multi multicultural multilateral
multimedia multinational multinationals multiple multiples multiplex multiplexed multiplexes multiplexing multiplication
multiplicative multiplicities multiplicity multiplied multiplies multiply multiplying multitasking multitude multitudes
mum mumble mumbled mumbles mumbling mumford mummies mummified mummifies mummify mummifying mummy mumps mums munch
munched munches munchies munching mundane munich municipal municipalities municipality municipals munition munitions
munro mural murals murat murder murdered murderer murderers murdering murderous murders murdoch murillo murkier murkiest
murky murmansk murmur murmured murmuring murmurs murphy murray murrumbidgee muscat muscle muscled muscles muscling
muscovite muscular muse mused muses museum museums mush mushed mushes mushier mushiest mushing mushroom mushroomed
mushrooming mushrooms mushy music musical musically musicals musician musicians musing musings musk musket muskets
muskogee muslim muslims muss mussed mussel mussels musses mussing mussolini mussorgsky must mustache mustaches mustang
mustangs mustard muster mustered mustering musters mustier mustiest musts musty mutability mutable mutant mutants mutate
mutated mutates mutating mutation mutations mute muted mutely muter mutes mutest mutilate mutilated mutilates mutilating
mutilation mutilations muting mutinied mutinies mutinous mutiny mutinying mutt mutter muttered muttering mutters mutton
mutts mutual mutually muzak muzzle muzzled muzzles muzzling myanmar mycenae mycenaean mylar mylars myopic myriad myriads
myron myself mysore mysteries mysterious mysteriously mystery mystic mystical mysticism mystics mystified mystifies
mystify mystifying mystique myth mythical mythological mythologies mythology myths nab nabbed nabbing nabokov nabs nader
nag nagasaki nagged nagging nagoya nagpur nags nagy nahuatl nahum nail nailbrush nailbrushes nailed nailing nails
nairobi naive naively naiver naivest naivety naked nakedness name named nameless namely names namesake namesakes namibia
namibian namibians naming nanak nanchang nancy nanjing nannies nanny nansen nantucket naomi nap napa napalm napalmed
napalming napalms nape napes napkin napkins naples napoleon napoleonic napped nappier nappies nappiest napping nappy
naps narc narcissism narcissist narcissistic narcissists narcissus narcotic narcotics narcs nark narragansett narrate
narrated narrates narrating narration narrations narrative narratives narrator narrators narrow narrowed narrower
narrowest narrowing narrowly narrowness narrows nasal nasally nasals nash nashua nashville nassau nasser nastier
nastiest nastily nastiness nasty natchez nathan nathans nation national nationalise nationalised nationalises
nationalising nationalism nationalist nationalistic nationalists nationalities nationality nationalize nationalized
nationalizes nationalizing nationally nationals nations nationwide native natives nativities nativity nattier nattiest
natty natural naturalisation naturalise naturalised naturalises naturalising naturalist naturalists naturalization
naturalize naturalized naturalizes naturalizing naturally naturalness naturals nature natures naugahyde naught naughtier
naughtiest naughtily naughtiness naughts naughty nauru nausea nauseate nauseated nauseates nauseating nauseous nautical
nautilus navajo navajoes navajos naval navarre navel navels navies navigable navigate navigated navigates navigating
navigation navigational navigator navigators navy nay nays nazarene nazareth nazca nazi nazis nazism nazisms neanderthal
neanderthals neapolitan near nearby neared nearer nearest nearing nearly nears nearsighted neat neater neatest neatly
neatness nebraska nebraskan nebraskans nebuchadnezzar nebula nebulae nebulous necessaries necessarily necessary
necessitate necessitated necessitates necessitating necessities necessity neck necked neckerchief neckerchiefs necking
necklace necklaces neckline necklines necks necktie neckties necrophilia nectar nectarine nectarines need needed needier
neediest needing needle needled needles needless needlessly needlework needling needs needy nefertiti negate negated
negates negating negation negations negative negatived negatively negatives negativing neglect neglected neglectful
neglecting neglects negligee negligees negligence negligent negligently negligible negotiable negotiate negotiated
negotiates negotiating negotiation negotiations negotiator negotiators negro negroes negroid negroids negros nehemiah
nehru neigh neighbor neighbored neighborhood neighborhoods neighboring neighborliness neighborly neighbors neighbour
neighboured neighbourhood neighbourhoods neighbouring neighbourly neighbours neighed neighing neighs neither nelson
nembutal nemesis neogene neolithic neon neophyte neophytes nepal nepalese nepali nephew nephews nepotism neptune nerd
nerdier nerdiest nerds nerdy nereid nerf nero neruda nerve nerved nerves nerving nervous nervously nervousness
nesselrode nest nested nesting nestle nestled nestles nestling nestor nestorius nests net nether netherlander
netherlanders netherlands nets netted netting nettle nettled nettles nettling network networked networking networks
neural neurological neurologist neurologists neurology neuron neurons neuroses neurosis neurotic neurotics neuter
neutered neutering neuters neutral neutralisation neutralise neutralised neutralises neutralising neutrality
neutralization neutralize neutralized neutralizes neutralizing neutrals neutron neutrons neva nevada nevadan nevadans
never nevertheless nevis new newark newbie newbies newborn newborns newburgh newcastle newcomer newcomers newer newest
newfangled newfoundland newfoundlands newly newlywed newlyweds newman newness newport news newsagents newscast
newscaster newscasters newscasts newsier newsiest newsletter newsletters newspaper newspapers newsprint newsstand
newsstands newsworthy newsy newt newton newtonian newts nexis next niagara niamey nibble nibbled nibbles nibbling
nibelung nicaea nicaragua nicaraguan nicaraguans nice nicely nicene nicer nicest niceties nicety niche niches nicholas
nicholson nick nicked nickel nickels nicking nicklaus nickname nicknamed nicknames nicknaming nicks nicodemus nicosia
nicotine niece nieces nielsen nietzsche niftier niftiest nifty niger nigeria nigerian nigerians nigger niggers niggle
niggled niggles niggling nigh night nightclub nightclubbed nightclubbing nightclubs nightfall nightgown nightgowns
nightie nighties nightingale nightingales nightlife nightly nightmare nightmares nightmarish nights nighttime nijinsky
nike nikkei nil nile nimble nimbler nimblest nimbly nimitz nimrod nina nincompoop nincompoops nineveh ninnies ninny
nintendo niobe nip nipped nippier nippiest nipping nipple nipples nippon nippy nips nirvana nisan nisei nissan nit
nitrate nitrated nitrates nitrating nitrogen nits nitwit nitwits nixon nkrumah noah nobel nobelist nobelists nobility
noble nobleman noblemen nobler nobles noblest noblewoman noblewomen nobly nobodies nobody nocturnal nod nodded nodding
node nodes nods noel noels noes noise noised noiseless noiselessly noises noisier noisiest noisily noisiness noising
noisy nomad nomadic nomads nome nomenclature nomenclatures nominal nominally nominate nominated nominates nominating
nomination nominations nominative nominatives nominee nominees non nonchalance nonchalant nonchalantly noncommittal
noncommittally nonconformist nonconformists nondairy nondescript nonentities nonentity nonetheless nonevent nonevents
nonexistent nonfat nonfiction nonflammable nonpartisan nonpartisans nonplus nonplussed nonplussing nonprofit nonprofits
nonrefundable nonrenewable nonresident nonresidents nonsense nonsensical nonsmoker nonsmokers nonsmoking nonstandard
nonstick nonstop nontrivial nonverbal nonviolence nonviolent noodle noodled noodles noodling nook nooks noon noose
nooses nootka nope nor nordic nordics norfolk norm norma normal normalcy normalisation normalise normalised normalises
normalising normality normalization normalize normalized normalizes normalizing normally norman normandy normans norms
norplant norse norseman norsemen north northampton northbound northeast northeasterly northeastern northeasts
northeastward northerlies northerly northern northerner northerners northernmost norths northward northwest
northwesterly northwestern northwests northwestward norway norwegian norwegians norwich nose nosebleed nosebleeds nosed
nosedive nosedived nosedives nosediving noses nosier nosiest nosing nostalgia nostalgic nostalgically nostradamus
nostril nostrils nosy not notable notables notably notation notations notch notched notches notching note notebook
notebooks noted notes noteworthy nothing nothingness nothings notice noticeable noticeably noticeboard noticeboards
noticed notices noticing notification notifications notified notifies notify notifying noting notion notional notions
notoriety notorious notoriously nottingham nouakchott nougat nougats nought noughts noun nouns nourish nourished
nourishes nourishing nourishment nova novel novelist novelists novels novelties novelty november novembers novgorod
novice novices novocain novocaine novokuznetsk novosibirsk now nowadays nowhere noxious nozzle nozzles nuance nuances
nubia nubian nuclear nuclei nucleus nude nuder nudes nudest nudge nudged nudges nudging nudist nudists nudity nugget
nuggets nuisance nuisances nuke nuked nukes nuking nukualofa nullified nullifies nullify nullifying nulls numb numbed
number numbered numbering numbers numbest numbing numbness numbs numeral numerals numerate numerator numerators numeric
numerical numerically numerous nun nuns nuptial nuptials nuremberg nureyev nurse nursed nursemaid nursemaids nurseries
nursery nurses nursing nurture nurtured nurtures nurturing nut nutcracker nutcrackers nutmeg nutmegs nutrient nutrients
nutriment nutriments nutrition nutritional nutritious nuts nutshell nutshells nutted nuttier nuttiest nutting nutty
nuzzle nuzzled nuzzles nuzzling nylon nylons nymph nymphomania nymphomaniac nymphomaniacs nymphs oaf oafs oahu oak
oakland oakley oaks oar oared oaring oars oases oasis oat oates oath oaths oatmeal oats oaxaca obadiah obedience
obedient obediently obelisk obelisks oberon obese obesity obey obeyed obeying obeys obfuscation obituaries obituary
object objected objecting objection objectionable objections objective objectively objectives objectivity objector
objectors objects obligate obligated obligates obligating obligation obligations obligatory oblige obliged obliges
obliging obligingly oblique obliques obliterate obliterated obliterates obliterating obliteration oblivion oblivious
oblong oblongs obnoxious obnoxiously oboe oboes obscene obscener obscenest obscenities obscenity obscure obscured
obscurer obscures obscurest obscuring obscurities obscurity observable observance observances observant observation
observations observatories observatory observe observed observer observers observes observing obsess obsessed obsesses
obsessing obsession obsessions obsessive obsessively obsessives obsolescence obsolescent obsolete obsoleted obsoletes
obsoleting obstacle obstacles obstetrician obstetricians obstetrics obstinacy obstinate obstinately obstruct obstructed
obstructing obstruction obstructions obstructive obstructs obtain obtainable obtained obtaining obtains obtrusive obtuse
obtuser obtusest obvious obviously occam occasion occasional occasionally occasioned occasioning occasions occident
occidental occidentals occult occupancy occupant occupants occupation occupational occupations occupied occupies occupy
occupying occur occurred occurrence occurrences occurring occurs ocean oceania oceanic oceanography oceans oceanus oct
octagon octagonal octagons octal octave octaves octavia october octobers octopus octopuses ocular oculars odd odder
oddest oddities oddity oddly oddness odds ode oder odes odessa odets odin odious odometer odometers odor odors odour
odours odysseus odyssey odysseys oedipal oedipus oesophagi oesophagus oestrogen off offbeat offbeats offed offenbach
offence offences offend offended offender offenders offending offends offense offenses offensive offensively
offensiveness offensives offer offered offering offerings offers offhand office officer officers offices official
officially officials officiate officiated officiates officiating officious offing offings offload offs offset offsets
offsetting offshoot offshoots offshore offspring offstage offstages often oftener oftenest ogbomosho ogle ogled ogles
oglethorpe ogling ogre ogres ohio ohioan ohioans ohm ohms ohs oil oiled oilfield oilfields oilier oiliest oiling oils
oily oink oinked oinking oinks ointment ointments ojibwa ojibwas okay okayed okaying okays oked okeechobee okefenokee
okhotsk okinawa oking oklahoma oklahoman okra okras oks oktoberfest old olden oldenburg older oldest oldie oldies
olfactories olfactory oligocene olive oliver olives olivier olmec olympia olympiad olympiads olympian olympians olympias
olympic olympics olympus omaha omahas oman omayyad ombudsman ombudsmen omdurman omega omelet omelets omelette omelettes
omen omens ominous ominously omission omissions omit omits omitted omitting omnibus omnipotence omnipotent omnipresent
omniscience omniscient omsk onassis oncoming onega oneida onerous oneself onetime ongoing onion onions onlooker
onlookers only onomatopoeia onondaga onrush onrushes onset onsets onslaught onslaughts ontario onto onus onuses onward
onwards oodles oops ooze oozed oozes oozing opal opals opaque opaqued opaquer opaques opaquest opaquing open opened
opener openers openest opening openings openly openness opens opera operable operand operands operas operate operated
operates operatic operating operation operational operationally operations operative operatives operator operators
ophiuchus ophthalmology opinion opinionated opinions opium opossum opossums oppenheimer opponent opponents opportune
opportunism opportunist opportunistic opportunists opportunities opportunity oppose opposed opposes opposing opposite
opposites opposition oppress oppressed oppresses oppressing oppression oppressive oppressor oppressors opted optic
optical optician opticians optics optima optimal optimisation optimise optimised optimises optimising optimism optimist
optimistic optimistically optimists optimization optimize optimized optimizes optimizing optimum optimums opting option
optional optionally optioned optioning options optometrist optometrists optometry opts opulence opulent opus opuses
oracle oracles oral orally orals oran orange oranges orangutan orangutans oration orations orator oratories orators
oratory orbit orbital orbitals orbited orbiting orbits orchard orchards orchestra orchestral orchestras orchestrate
orchestrated orchestrates orchestrating orchestration orchestrations orchid orchids ordain ordained ordaining ordains
ordeal ordeals order ordered ordering orderlies orderly orders ordinal ordinals ordinance ordinances ordinaries
ordinarily ordinary ordination ordinations ordovician ore oregon oregonian oregonians oreo ores orestes organ organic
organically organics organisation organisational organisations organise organised organiser organisers organises
organising organism organisms organist organists organization organizational organizations organize organized organizer
organizers organizes organizing organs orgasm orgasms orgies orgy orient oriental orientals orientate orientated
orientates orientating orientation orientations oriented orienting orients orifice origin original originality
originally originals originate originated originates originating originator originators origins orinoco oriole orioles
orion oriya orizaba orlando orleans orlon orlons orly ornament ornamental ornamented ornamenting ornaments ornate
ornately ornithologist ornithologists ornithology orphan orphanage orphanages orphaned orphaning orphans orpheus orphic
orthodontics orthodontist orthodontists orthodox orthodoxies orthodoxy orthogonal orthogonality orthography orthopaedics
orthopedics orwell orwellian osage osaka osborne oscar oscars osceola oscillate oscillated oscillates oscillating
oscillation oscillations oscilloscope oshawa osiris oslo osmosis ostensible ostensibly ostentation ostentatious
ostentatiously ostracise ostracised ostracises ostracising ostracism ostracize ostracized ostracizes ostracizing ostrich
ostriches ostrogoth ostwald oswald other others otherwise otis ottawa ottawas otter otters ottoman ouagadougou ouch
ought ouija ounce ounces our ours ourselves oust ousted ouster ousters ousting ousts out outage outages outback outbacks
outbid outbidding outbids outbound outbreak outbreaks outburst outbursts outcast outcasts outclass outclassed outclasses
outclassing outcome outcomes outcries outcrop outcropped outcropping outcroppings outcrops outcry outdated outdid
outdistance outdistanced outdistances outdistancing outdo outdoes outdoing outdone outdoor outdoors outed outer
outermost outfield outfielder outfielders outfields outfit outfits outfitted outfitting outgoing outgrew outgrow
outgrowing outgrown outgrows outgrowth outgrowths outhouse outhouses outing outings outlaid outlandish outlast outlasted
outlasting outlasts outlaw outlawed outlawing outlaws outlay outlaying outlays outlet outlets outline outlined outlines
outlining outlive outlived outlives outliving outlook outlooks outlying outmaneuver outmaneuvered outmaneuvering
outmaneuvers outmanoeuvre outmanoeuvred outmanoeuvres outmanoeuvring outmoded outnumber outnumbered outnumbering
outnumbers outpatient outpatients outperform outperformed outperforming outperforms outplacement outpost outposts
outpouring outpourings output outputs outputted outputting outrage outraged outrageous outrageously outrages outraging
outran outreach outreached outreaches outreaching outright outrun outrunning outruns outs outset outsets outshine
outshines outshining outshone outside outsider outsiders outsides outskirt outskirts outsmart outsmarted outsmarting
outsmarts outsource outsourced outsources outsourcing outspoken outspokenness outstanding outstandingly outstation
outstations outstretch outstretched outstretches outstretching outstrip outstripped outstripping outstrips outward
outwardly outwards outweigh outweighed outweighing outweighs outwit outwits outwitted outwitting ova oval ovals ovarian
ovaries ovary ovation ovations oven ovens over overall overalls overate overbear overbearing overbears overblown
overboard overbore overborne overburden overburdened overburdening overburdens overcame overcast overcasting overcasts
overcharge overcharged overcharges overcharging overcoat overcoats overcome overcomes overcoming overcompensate
overcrowd overcrowded overcrowding overcrowds overdid overdo overdoes overdoing overdone overdose overdosed overdoses
overdosing overdraft overdraw overdrawing overdrawn overdraws overdrew overdue overeat overeaten overeating overeats
overestimate overestimated overestimates overestimating overextend overextended overextending overextends overflow
overflowed overflowing overflows overgrew overgrow overgrowing overgrown overgrows overhand overhands overhang
overhanging overhangs overhaul overhauled overhauling overhauls overhead overheads overhear overheard overhearing
overhears overheat overheated overheating overheats overhung overjoy overjoyed overjoying overjoys overkill overlaid
overlain overland overlap overlapped overlapping overlaps overlay overlaying overlays overlie overlies overload
overloaded overloading overloads overlong overlook overlooked overlooking overlooks overly overlying overnight
overnights overpass overpasses overpopulate overpopulated overpopulates overpopulating overpopulation overpower
overpowered overpowering overpowers overprice overpriced overprices overpricing overprint overprinted overprinting
overprints overran overrate overrated overrates overrating overreact overreacted overreacting overreacts overridden
override overrides overriding overrode overrule overruled overrules overruling overrun overrunning overruns overs
oversampling oversaw overseas oversee overseeing overseen overseer overseers oversees overshadow overshadowed
overshadowing overshadows overshoot overshooting overshoots overshot oversight oversights oversimplified oversimplifies
oversimplify oversize oversized oversleep oversleeping oversleeps overslept overstate overstated overstates overstating
overstep overstepped overstepping oversteps overt overtake overtaken overtakes overtaking overthrew overthrow
overthrowing overthrown overthrows overtime overtimes overtly overtone overtones overtook overture overtures overturn
overturned overturning overturns overuse overused overuses overusing overview overviews overweight overwhelm overwhelmed
overwhelming overwhelmingly overwhelms overwork overworked overworking overworks overwrite overwrites overwriting
overwritten overwrought ovid ovum owe owed owen owens owes owing owl owls own owned owner owners ownership owning owns
oxen oxford oxfords oxidation oxide oxides oxidise oxidised oxidises oxidising oxidize oxidized oxidizes oxidizing
oxnard oxonian oxus oxygen oyster oysters ozarks ozone pablum pace paced pacemaker pacemakers paces pacesetter
pacesetters pacific pacified pacifier pacifiers pacifies pacifism pacifist pacifists pacify pacifying pacing pack
package packaged packages packaging packed packer packers packet packets packing packs pact pacts pad padded paddies
padding paddle paddled paddles paddling paddock paddocked paddocking paddocks paddy paderewski padlock padlocked
padlocking padlocks padre padres pads paediatrician paediatricians paediatrics pagan paganini pagans page pageant
pageantry pageants paged pager pagers pages pagination paging pagoda pagodas pahlavi paid pail pails pain paine pained
painful painfuller painfullest painfully paining painkiller painkillers painless painlessly pains painstaking
painstakingly paint paintbrush paintbrushes painted painter painters painting paintings paints pair paired pairing pairs
pajamas pakistan pakistani pakistanis pal palace palaces palaeolithic palaeontology palatable palate palates palatial
pale paled palembang paleocene paleogene paleolithic paleontologist paleontology paleozoic paler palermo pales palest
palestine palestinian palestinians palestrina palette palettes paley paling pall palladio pallbearer pallbearers palled
pallid palling pallor palls palm palmed palmer palmerston palming palms palomino palominos palpable palpably pals
paltrier paltriest paltry pamper pampered pampering pampers pamphlet pamphlets pan panacea panaceas panache panama
panamanian panamanians panamas pancake pancaked pancakes pancaking pancreas pancreases pancreatic panda pandas
pandemonium pander pandered pandering panders pandora pane panel paneled paneling panelist panelists panelled panelling
panellings panellist panellists panels panes pang pangs panhandle panhandled panhandler panhandlers panhandles
panhandling panic panicked panicking panicky panics pankhurst panned panning panorama panoramas panoramic pans pansies
pansy pant pantagruel panted pantheism pantheon panther panthers pantie panties panting pantomime pantomimed pantomimes
pantomiming pantries pantry pants pantyhose pap papa papacies papacy papal papas papaya papayas paper paperback
paperbacks paperboy paperboys papered papergirl papergirls papering papers paperweight paperweights paperwork paprika
papyri papyrus par parable parables paracelsus parachute parachuted parachutes parachuting paraclete parade paraded
parades paradigm paradigms parading paradise paradises paradox paradoxes paradoxical paradoxically paraffin paragon
paragons paragraph paragraphed paragraphing paragraphs paraguay paraguayan paraguayans parakeet parakeets paralegal
paralegals parallel paralleled paralleling parallels paralyse paralysed paralyses paralysing paralysis paralytic
paralytics paralyze paralyzed paralyzes paralyzing paramaribo paramedic paramedics parameter parameters paramilitaries
paramilitary paramount paranoia paranoid paranoids paraphernalia paraphrase paraphrased paraphrases paraphrasing
paraplegic paraplegics parasite parasites parasitic parasol parasols paratrooper paratroopers parcel parceled parceling
parcelled parcelling parcels parch parched parcheesi parches parching parchment parchments pardon pardonable pardoned
pardoning pardons pare pared parent parentage parental parented parentheses parenthesis parenthetical parenthood
parenting parents pares pareto paring paris parish parishes parishioner parishioners parisian parisians parity park
parka parkas parked parker parking parkman parks parkway parkways parliament parliamentary parliaments parlor parlors
parlour parlours parmesan parmesans parnassus parnell parochial parodied parodies parody parodying parole paroled
paroles paroling parquet parqueted parqueting parquets parr parred parring parrish parrot parroted parroting parrots
pars parse parsec parsecs parsed parser parses parsing parsley parsnip parsnips parson parsonage parsonages parsons part
partake partaken partakes partaking parted parthenon parthia partial partiality partially partials participant
participants participate participated participates participating participation participle participles particle particles
particular particularly particulars partied parties parting partings partisan partisans partition partitioned
partitioning partitions partly partner partnered partnering partners partnership partnerships partook partridge
partridges parts partway party partying pas pasadena pascal pass passable passage passages passageway passageways
passbook passbooks passed passenger passengers passer passerby passersby passes passing passion passionate passionately
passions passive passively passives passover passovers passport passports password passwords past pasta pastas paste
pasted pastel pastels pasternak pastes pasteur pasteurisation pasteurise pasteurised pasteurises pasteurising
pasteurization pasteurize pasteurized pasteurizes pasteurizing pastiche pastier pasties pastiest pastime pastimes
pasting pastor pastoral pastorals pastors pastries pastry pasts pasture pastured pastures pasturing pasty pat patagonia
patagonian patch patched patches patchier patchiest patching patchwork patchworks patchy pate patent patented patenting
patently patents paternal paternalism paternalistic paternity paterson pates path pathetic pathetically pathological
pathologically pathologist pathologists pathology pathos paths pathway pathways patience patient patienter patientest
patiently patients patio patios patna patriarch patriarchal patriarchies patriarchs patriarchy patricide patricides
patrick patrimonies patrimony patriot patriotic patriotically patriotism patriots patrol patrolled patrolling patrolman
patrolmen patrols patrolwoman patrolwomen patron patronage patronages patronise patronised patronises patronising
patronisingly patronize patronized patronizes patronizing patronizingly patrons pats patted patter pattered pattering
pattern patterned patterning patterns patters patti patties patting patton patty paucity paul pauli pauline pauling
paunch paunches paunchier paunchiest paunchy pauper paupers pause paused pauses pausing pavarotti pave paved pavement
pavements paves pavilion pavilions paving pavlov pavlova pavlovian paw pawed pawing pawn pawnbroker pawnbrokers pawned
pawnee pawning pawns paws pay payable paycheck paychecks payday paydays payed payee payees payer payers paying payload
payloads payment payments payoff payoffs payroll payrolls pays pea peace peaceable peaceably peaceful peacefully
peacefulness peacekeeping peacemaker peacemakers peaces peacetime peach peaches peacock peacocks peak peaked peaking
peaks peal peale pealed pealing peals peanut peanuts pear pearl pearled pearling pearls pears peary peas peasant
peasants peat pebble pebbled pebbles pebbling pecan pecans pechora peck pecked pecking pecks pecos peculiar
peculiarities peculiarity peculiarly pedagogical pedagogy pedal pedaled pedaling pedalled pedalling pedals pedant
pedantic pedantically pedantry pedants peddle peddled peddler peddlers peddles peddling pedestal pedestals pedestrian
pedestrians pediatrician pediatricians pediatrics pedigree pedigreed pedigrees pedlar pedlars pee peed peeing peek
peekaboo peeked peeking peeks peel peeled peeling peels peep peeped peephole peepholes peeping peeps peer peered peering
peerless peers pees peeve peeved peeves peeving peevish peg pegasus pegasuses pegged pegging pegs pei pejorative
pejoratives peking pekingese pekingeses pekings pelican pelicans pellet pelleted pelleting pellets pelt pelted pelting
pelts pelvic pelvis pelvises pembroke pen penal penalise penalised penalises penalising penalize penalized penalizes
penalizing penalties penalty penance penances pence penchant penchants pencil penciled penciling pencilled pencilling
pencillings pencils pendant pendants pended pending pends pendulum pendulums penelope penetrate penetrated penetrates
penetrating penetration penetrations penguin penguins penicillin peninsula peninsulas penis penises penitence penitent
penitentiaries penitentiary penitents penknife penknives penmanship penn pennant pennants penned pennies penniless
penning pennsylvania pennsylvanian pennsylvanians penny pens pension pensioned pensioner pensioners pensioning pensions
pensive pensively pentagon pentagonal pentagons pentateuch pentecost pentecostal pentecostals pentecosts penthouse
penthouses penultimate peon peonies peons peony people peopled peoples peopling peoria pep pepped pepper peppered
peppering peppermint peppermints pepperoni pepperonis peppers peppier peppiest pepping peppy peps pepys pequot per
perceive perceived perceives perceiving percent percentage percentages percentile percentiles percents perceptible
perceptibly perception perceptions perceptive perceptively perch perchance perched percheron perches perching percival
percolate percolated percolates percolating percolation percolator percolators percussion percy peremptory perennial
perennials perfect perfected perfecter perfectest perfecting perfection perfectionist perfectionists perfections
perfectly perfects perforate perforated perforates perforating perforation perforations perform performance performances
performed performer performers performing performs perfume perfumed perfumes perfuming perfunctorily perfunctory perhaps
periclean pericles peril periled periling perilled perilling perilous perilously perils perimeter perimeters period
periodic periodical periodically periodicals periods peripheral peripherals peripheries periphery periscope periscopes
perish perishable perishables perished perishes perishing perjure perjured perjures perjuries perjuring perjury perk
perked perkier perkiest perking perkins perks perky perm permalloy permanence permanent permanently permanents permeate
permeated permeates permeating permed permian perming permissible permission permissions permissive permit permits
permitted permitting perms permutation permutations pernicious pernod peron peroxide peroxided peroxides peroxiding
perpendicular perpendiculars perpetrate perpetrated perpetrates perpetrating perpetrator perpetrators perpetual
perpetually perpetuals perpetuate perpetuated perpetuates perpetuating perplex perplexed perplexes perplexing
perplexities perplexity perquisite perquisites perrier perry persecute persecuted persecutes persecuting persecution
persecutions persecutor persecutors perseid persephone perseus perseverance persevere persevered perseveres persevering
pershing persia persian persians persist persisted persistence persistent persistently persisting persists person
persona personable personae personal personalise personalised personalises personalising personalities personality
personalize personalized personalizes personalizing personally personals personified personifies personify personifying
personnel persons perspective perspectives perspiration perspire perspired perspires perspiring persuade persuaded
persuades persuading persuasion persuasions persuasive persuasively persuasiveness pert pertain pertained pertaining
pertains perter pertest perth pertinent perturb perturbed perturbing perturbs peru perusal perusals peruse perused
peruses perusing peruvian peruvians pervade pervaded pervades pervading pervasive perverse perversely perversion
perversions perversity pervert perverted perverting perverts peshawar peskier peskiest pesky pessimism pessimist
pessimistic pessimists pest pester pestered pestering pesters pesticide pesticides pestilence pestilences pests petal
petals peter petered petering peters petite petites petition petitioned petitioning petitions petra petrarch petrified
petrifies petrify petrifying petrol petroleum pets petted petticoat petticoats pettier pettiest pettiness petting petty
petulant petunia petunias pew pews pewter pewters phaedra phalli phallic phallus phanerozoic phantom phantoms pharaoh
pharaohs pharisee pharisees pharmaceutical pharmacies pharmacist pharmacists pharmacologist pharmacology pharmacy phase
phased phases phasing pheasant pheasants phenomena phenomenal phenomenally phenomenon phenomenons phidias philadelphia
philanthropic philanthropies philanthropist philanthropy philip philippians philippine philippines philips philistine
philistines phillip phillips philosopher philosophers philosophical philosophies philosophise philosophised
philosophises philosophising philosophize philosophized philosophizes philosophizing philosophy phlegm phlegmatic phobia
phobias phobic phobics phobos phoebe phoenicia phoenix phoenixes phone phoned phones phonetic phonetically phonetics
phoney phoneys phonics phonied phonier phonies phoniest phoning phonograph phonographs phony phonying phooey phosphate
phosphates phosphor phosphorescent phosphorus photo photocopied photocopier photocopiers photocopies photocopy
photocopying photoed photogenic photograph photographed photographer photographers photographic photographing
photographs photography photoing photon photons photos photostat photostats photostatted photostatting photosynthesis
phrase phrased phraseology phrases phrasing phrasings phrygia physic physical physically physicals physician physicians
physicist physicists physics physiological physiology physiotherapy physique physiques piaget pianist pianists piano
pianola pianos picasso piccadilly piccolo piccolos pick pickax pickaxed pickaxes pickaxing picked picker pickers picket
picketed picketing pickets pickett pickier pickiest picking pickle pickled pickles pickling pickpocket pickpockets picks
pickup pickups picky picnic picnicked picnicking picnics pict pictorial pictorials picture pictured pictures picturesque
picturing piddle piddled piddles piddling pidgin pidgins pie piece pieced piecemeal pieces piecework piecing piedmont
pier pierce pierced pierces piercing piercings pierre pierrot piers pies piety pig pigeon pigeonhole pigeonholed
pigeonholes pigeonholing pigeons pigged piggier piggies piggiest pigging piggish piggy piggyback piggybacked
piggybacking piggybacks pigheaded piglet piglets pigment pigmentation pigments pigpen pigpens pigs pigsties pigsty
pigtail pigtails pike piked pikes piking pilate pilates pilcomayo pile piled piles pileup pileups pilfer pilfered
pilfering pilfers pilgrim pilgrimage pilgrimages pilgrims piling pilings pill pillage pillaged pillages pillaging pillar
pillars pilled pilling pillow pillowcase pillowcases pillowed pillowing pillows pills pilot piloted piloting pilots pimp
pimped pimping pimple pimples pimplier pimpliest pimply pimps pin pincer pincers pinch pinched pinches pinching
pincushion pincushions pindar pine pineapple pineapples pined pines ping pinged pinging pings pining pinion pinioned
pinioning pinions pink pinked pinker pinkerton pinkest pinkie pinkies pinking pinks pinnacle pinnacles pinned pinning
pinpoint pinpointed pinpointing pinpoints pinprick pinpricks pins pinstripe pinstripes pint pinter pints pinup pinups
pioneer pioneered pioneering pioneers pious piously pipe piped pipeline pipelines pipes piping pipsqueak pipsqueaks
piquancy piquant pique piqued piques piquing piracy piraeus pirandello piranha piranhas pirate pirated pirates pirating
pirouette pirouetted pirouettes pirouetting pis pisa pisces pisistratus piss pissed pisses pissing pistachio pistachios
pistol pistols piston pistons pit pitch pitched pitcher pitchers pitches pitchfork pitchforked pitchforking pitchforks
pitching piteous piteously pitfall pitfalls pithier pithiest pithy pitied pities pitiful pitifully pitiless pits pitt
pittance pittances pitted pitting pitts pittsburgh pity pitying pivot pivotal pivoted pivoting pivots pixel pixels pixie
pixies pizarro pizza pizzas pizzazz placard placarded placarding placards placate placated placates placating place
placebo placebos placed placement placenta placentas places placid placidly placing plagiarise plagiarised plagiarises
plagiarising plagiarism plagiarisms plagiarist plagiarists plagiarize plagiarized plagiarizes plagiarizing plague
plagued plagues plaguing plaice plaid plaids plain plainclothes plainer plainest plainly plains plaintiff plaintiffs
plaintive plan planar planck plane planed planes planet planetarium planetariums planetary planets planing plank planked
planking planks plankton planned planner planners planning plannings plans plant plantagenet plantain plantains
plantation plantations planted planter planters planting plantings plants plaque plaques plasma plaster plastered
plastering plasters plastic plasticine plastics plataea plate plateau plateaued plateauing plateaus plated plateful
platefuls plates platform platformed platforming platforms plath plating platinum platitude platitudes plato platonic
platonism platonist platoon platooned platooning platoons platte platter platters plausibility plausible plausibly
plautus play playable playback playboy playboys played player players playful playfully playfulness playground
playgrounds playhouse playhouses playing playmate playmates playoff playoffs playpen playpens playroom playrooms plays
plaything playthings playwright playwrights plaza plazas plea plead pleaded pleading pleads pleas pleasant pleasanter
pleasantest pleasantly pleasantries pleasantry please pleased pleases pleasing pleasings pleasurable pleasure pleasured
pleasures pleasuring pleat pleated pleating pleats pledge pledged pledges pledging pleiades pleistocene plenaries
plenary plentiful plentifully plenty plethora plexiglas plexiglases pliable pliant plied pliers plies plight plighted
plighting plights pliny pliocene plod plodded plodding ploddings plods plop plopped plopping plops plot plots plotted
plotter plotters plotting plough ploughed ploughing ploughs plow plowed plowing plows ploy ploys pluck plucked pluckier
pluckiest plucking plucks plucky plug plugged plugging plugs plum plumage plumb plumbed plumber plumbers plumbing plumbs
plume plumed plumes pluming plummet plummeted plummeting plummets plump plumped plumper plumpest plumping plumps plums
plunder plundered plundering plunders plunge plunged plunger plungers plunges plunging plunk plunked plunking plunks
plural pluralities plurality plurals plus pluses plush plusher plushest plutarch pluto plutocracies plutocracy plutonium
ply plying plymouth plywood pneumatic pneumonia poach poached poacher poachers poaches poaching pocahontas pocket
pocketbook pocketbooks pocketed pocketful pocketfuls pocketing pocketknife pocketknives pockets pockmark pockmarked
pockmarking pockmarks pod podded podding podgorica podiatrist podiatrists podiatry podium podiums pods podunk poe poem
poems poet poetic poetical poetically poetry poets pogrom pogroms poignancy poignant poignantly poinsettia poinsettias
point pointed pointedly pointer pointers pointier pointiest pointing pointless pointlessly pointlessness points pointy
poise poised poises poising poison poisoned poisoning poisonings poisonous poisons poke poked poker pokers pokes pokey
pokier pokiest poking poky poland polar polaris polarisation polarise polarised polarises polarising polarities polarity
polarization polarize polarized polarizes polarizing polaroid polaroids pole poled polemic polemical polemics poles
police policed policeman policemen polices policewoman policewomen policies policing policy poling polio polios polish
polished polishes polishing politburo polite politely politeness politer politest political politically politician
politicians politicise politicised politicises politicising politicize politicized politicizes politicizing politics
polk polka polkaed polkaing polkas poll polled pollen pollinate pollinated pollinates pollinating pollination polling
pollock polls pollster pollsters pollutant pollutants pollute polluted pollutes polluting pollution pollux pollyanna
polo polyester polyesters polygamist polygamists polygamous polygamy polygon polygons polygraph polygraphed polygraphing
polygraphs polyhymnia polymer polymers polynesia polynesian polynesians polynomial polynomials polyp polyphemus polyps
polytechnic polytechnics pomegranate pomegranates pomerania pomeranian pomona pomp pompadour pompeii pompey pompom
pompoms pomposity pompous ponce poncho ponchos pond ponder pondered pondering ponderous ponders ponds ponies
pontchartrain pontiac pontianak pontiff pontiffs pontifical pontoon pontoons pony ponytail ponytails pooch pooched
pooches pooching poodle poodles pool pooled pooling pools poona poop pooped pooping poops poor poorer poorest poorly pop
popcorn pope poplar poplars popocatepetl popped poppies popping poppy pops popsicle populace populaces popular
popularise popularised popularises popularising popularity popularize popularized popularizes popularizing popularly
populate populated populates populating population populations populous porcelain porch porches porcupine porcupines
pore pored pores poring pork porn pornographer pornographers pornographic pornography porous porpoise porpoised
porpoises porpoising porridge port portability portable portables portal portals ported portend portended portending
portends portent portents porter porters portfolio portfolios porthole portholes portico porticoes porting portion
portioned portioning portions portland portlier portliest portly portrait portraits portray portrayal portrayals
portrayed portraying portrays ports portsmouth portugal portuguese pose posed poseidon poses posh posher poshest posies
posing position positional positioned positioning positions positive positively positives positivism posse posses
possess possessed possesses possessing possession possessions possessive possessives possessor possessors possibilities
possibility possible possibles possibly possum possums post postage postal postbox postcard postcards postcode postdate
postdated postdates postdating postdoc postdoctoral posted poster posterior posteriors posterity posters postgraduate
postgraduates posthumous posthumously posting postman postmark postmarked postmarking postmarks postmaster postmasters
postmen postmortem postmortems postpone postponed postponement postponements postpones postponing posts postscript
postscripts postulate postulated postulates postulating posture postured postures posturing postwar posy pot potassium
potato potatoes potbellied potbellies potbelly potemkin potency potent potential potentially pothole potholes potion
potions potluck potlucks potomac potpourri potpourris pots potsdam potted potter pottered potteries pottering potters
pottery pottier potties pottiest potting potty pouch pouched pouches pouching poultry pounce pounced pounces pouncing
pound pounded pounding pounds pour poured pouring pours poussin pout pouted pouting pouts poverty powder powdered
powdering powders powdery power powerboat powerboats powered powerful powerfully powerhouse powerhouses powering
powerless powerlessness powers powhatan powwow powwowed powwowing powwows practicable practical practicalities
practicality practically practicals practice practiced practices practicing practise practised practises practising
practitioner practitioners praetorian pragmatic pragmatics pragmatism pragmatist pragmatists prague praia prairie
prairies praise praised praises praiseworthy praising prakrit pram prance pranced prances prancing prank pranks
prankster pranksters prattle prattled prattles prattling prawn prawned prawning prawns praxiteles pray prayed prayer
prayers praying prays preach preached preacher preachers preaches preaching preakness preamble preambled preambles
preambling precambrian precarious precariously precaution precautionary precautions precede preceded precedence
precedent precedents precedes preceding precept precepts precinct precincts precious precipice precipices precipitate
precipitated precipitates precipitating precipitation precipitations precipitous precise precisely preciser precisest
precision preclude precluded precludes precluding precocious preconceive preconceived preconceives preconceiving
preconception preconceptions precondition preconditioned preconditions precursor precursors predate predated predates
predating predator predators predatory predecessor predecessors predefined predestination predestine predestined
predestines predestining predetermine predetermined predetermines predetermining predicament predicaments predicate
predicated predicates predicating predict predictable predictably predicted predicting prediction predictions predictor
predicts predilection predilections predispose predisposed predisposes predisposing predisposition predominance
predominant predominantly predominate predominated predominates predominating preeminence preeminent preempt preempted
preempting preemptive preempts preen preened preening preens preexist preexisted preexisting preexists prefab prefabbed
prefabbing prefabricate prefabricated prefabricates prefabricating prefabs preface prefaced prefaces prefacing prefect
prefer preferable preferably preference preferences preferential preferred preferring prefers prefix prefixed prefixes
prefixing pregnancies pregnancy pregnant prehistoric prehistory prejudge prejudged prejudges prejudging prejudice
prejudiced prejudices prejudicial prejudicing preliminaries preliminary prelude preludes premarital premature
prematurely premeditate premeditated premeditates premeditating premeditation premiere premiered premieres premiering
premise premised premises premising premium premiums premonition premonitions prenatal preoccupation preoccupations
preoccupied preoccupies preoccupy preoccupying prep prepaid preparation preparations preparatory prepare prepared
preparedness prepares preparing prepay prepaying prepays preponderance preponderances preposition prepositional
prepositions preposterous prepped preppier preppies preppiest prepping preppy preps preregister preregistered
preregistering preregisters prerequisite prerequisites prerogative prerogatives presage presaged presages presaging
presbyterian presbyterians preschool preschooler preschoolers preschools prescribe prescribed prescribes prescribing
prescription prescriptions prescriptive presence presences present presentable presentation presentations presented
presenter presenting presently presents preservation preservative preservatives preserve preserved preserves preserving
preside presided presidencies presidency president presidential presidents presides presiding presley press pressed
presses pressing pressings pressure pressured pressures pressuring pressurise pressurised pressurises pressurising
pressurize pressurized pressurizes pressurizing prestige prestigious presto preston presumably presume presumed presumes
presuming presumption presumptions presumptuous presuppose presupposed presupposes presupposing presupposition pretence
pretences pretend pretended pretender pretenders pretending pretends pretense pretenses pretension pretensions
pretentious pretentiously pretext pretexts pretoria prettied prettier pretties prettiest prettily pretty prettying
pretzel pretzels prevail prevailed prevailing prevails prevalence prevalent prevent preventable prevented preventing
prevention preventive preventives prevents preview previewed previewer previewers previewing previews previous
previously prewar prey preyed preying preys priam price priced priceless prices pricey pricier priciest pricing prick
pricked pricking prickle prickled prickles pricklier prickliest prickling prickly pricks pride prided prides priding
pried pries priest priestess priestesses priesthood priesthoods priestley priests prim primacy primal primaries
primarily primary primate primates primed primers primes primeval priming primitive primitives primly primmer primmest
primordial primp primped primping primps primrose primroses prince princelier princeliest princely princes princess
princesses princeton principal principalities principality principally principals principe principle principled
principles print printable printed printer printers printing printings printout printouts prints prior priorities
prioritise prioritised prioritises prioritising prioritize prioritized prioritizes prioritizing priority priors prise
prised prises prising prism prisms prison prisoner prisoners prisons prissier prissiest prissy pristine privacy private
privately privater privates privatest privation privations privatisation privatisations privatise privatised privatises
privatising privatization privatizations privatize privatized privatizes privatizing privier privies priviest privilege
privileged privileges privileging privy prize prized prizes prizing pro probabilistic probabilities probability probable
probables probably probation probe probed probes probing problem problematic problems procedural procedure procedures
proceed proceeded proceeding proceedings proceeds process processed processes processing procession processional
processionals processioned processioning processions processor processors proclaim proclaimed proclaiming proclaims
proclamation proclamations procrastinate procrastinated procrastinates procreate procreated procreates procreating
procrustean procrustes procure procured procurement procures procuring procyon prod prodded prodding prodigal prodigals
prodigies prodigious prodigy prods produce produced producer producers produces producing product production productions
productive productivity products prof profane profaned profanes profaning profanities profanity profess professed
professes professing profession professional professionally professionals professions professor professors proffer
proffered proffering proffers proficiency proficient proficiently proficients profile profiled profiles profiling profit
profitability profitable profitably profited profiteer profiteered profiteering profiteers profiting profits profound
profounder profoundest profoundly profs profundities profundity profuse profusely profusion profusions progeny prognoses
prognosis program programmable programme programmed programmer programmers programmes programming programs progress
progressed progresses progressing progression progressions progressive progressively progressives prohibit prohibited
prohibiting prohibition prohibitions prohibitive prohibitively prohibits project projected projectile projectiles
projecting projection projections projector projectors projects prokofiev proletarian proletarians proletariat
proliferate proliferated proliferates proliferating proliferation prolific prologue prologues prolong prolonged
prolonging prolongs prom promenade promenaded promenades promenading promethean prometheus prominence prominent
prominently promiscuity promiscuous promise promised promises promising promo promontories promontory promos promote
promoted promoter promoters promotes promoting promotion promotional promotions prompt prompted prompter promptest
prompting promptings promptly promptness prompts proms promulgate promulgated promulgates promulgating prone prong
prongs pronoun pronounce pronounced pronouncement pronouncements pronounces pronouncing pronouns pronto pronunciation
pronunciations proof proofed proofing proofread proofreading proofreads proofs prop propaganda propagandise
propagandised propagandises propagandising propagandize propagandized propagandizes propagandizing propagate propagated
propagates propagating propagation propel propelled propeller propellers propelling propels propensities propensity
proper properer properest properly properties property prophecies prophecy prophesied prophesies prophesy prophesying
prophet prophetic prophets propitious proponent proponents proportion proportional proportionally proportionals
proportionate proportioned proportioning proportions proposal proposals propose proposed proposes proposing proposition
propositional propositioned propositioning propositions propped propping proprietaries proprietary proprietor
proprietors propriety props propulsion pros prosaic proscribe proscribed proscribes proscribing proscription
proscriptions prose prosecute prosecuted prosecutes prosecuting prosecution prosecutions prosecutor prosecutors
proselytise proselytised proselytises proselytising proselytize proselytized proselytizes proselytizing prospect
prospected prospecting prospective prospector prospectors prospects prospectus prospectuses prosper prospered prospering
prosperity prosperous prospers prostheses prosthesis prostitute prostituted prostitutes prostituting prostitution
prostrate prostrated prostrates prostrating protagonist protagonists protagoras protect protected protecting protection
protections protective protector protectors protects protein proteins proterozoic protest protestant protestantism
protestantisms protestants protested protester protesters protesting protests proteus protocol protocols proton protons
prototype prototypes protract protracted protracting protraction protractor protractors protracts protrude protruded
protrudes protruding protrusion protrusions proud prouder proudest proudhon proudly proust provable provably prove
proved proven provenance provencals provence proverb proverbial proverbs proves provide provided providence providences
provident provider provides providing province provinces provincial provincials proving provision provisional
provisionally provisioned provisioning provisions proviso provisos provo provocation provocations provocative provoke
provoked provokes provoking provost provosts prow prowess prowl prowled prowler prowlers prowling prowls prows proxies
proximity proxy prozac prude prudence prudent prudently prudes prudish prune pruned prunes pruning prurience prurient
prussia prussian prut pry prying psalm psalms psalter psalters pseudo pseudonym pseudonyms psych psyche psyched
psychedelic psychedelics psyches psychiatric psychiatrist psychiatrists psychiatry psychic psychics psyching psycho
psychoanalyse psychoanalysed psychoanalysis psychoanalyst psychoanalysts psychoanalyze psychoanalyzed psychoanalyzes
psychological psychologies psychologist psychologists psychology psychopath psychopathic psychopaths psychos psychoses
psychosis psychosomatic psychotherapy psychotic psychotics psychs ptah ptolemaic ptolemies ptolemy pub puberty
pubescence pubic public publication publications publicise publicised publicises publicising publicist publicists
publicity publicize publicized publicizes publicizing publicly publish published publisher publishers publishes
publishing pubs puccini puck pucker puckered puckering puckers pucks pudding puddings puddle puddled puddles puddling
pudgier pudgiest pudgy puebla pueblo pueblos puerile puff puffed puffer puffier puffiest puffing puffs puffy pugnacious
puke puked pukes puking pulaski pulitzer pull pulled pulley pulleys pulling pullman pullmans pullout pullouts pullover
pullovers pulls pulmonary pulp pulped pulping pulpit pulpits pulps pulsate pulsated pulsates pulsating pulsation
pulsations pulse pulsed pulses pulsing pulverisation pulverise pulverised pulverises pulverising pulverization pulverize
pulverized pulverizes pulverizing puma pumas pumice pumices pummel pummeled pummeling pummelled pummelling pummels
pumped pumpernickel pumping pumpkin pumpkins pumps pun punch punched punches punching punchline punctual punctuality
punctuate punctuated punctuates punctuating punctuation puncture punctured punctures puncturing pundit pundits pungent
punic punier puniest punish punishable punished punishes punishing punishment punishments punitive punjab punjabi punk
punker punkest punks punned punning puns punt punted punter punters punting punts puny pup pupil pupils pupped puppet
puppeteer puppeteers puppets puppies pupping puppy pups purana purcell purchase purchased purchaser purchasers purchases
purchasing pure puree pureed pureeing purees purely purer purest purgatories purgatory purge purged purges purging
purification purified purifies purify purifying purim purims purist purists puritan puritanical puritanism puritanisms
puritans purity purple purpler purples purplest purport purported purporting purports purpose purposed purposeful
purposely purposes purposing purr purred purring purrs purse pursed purser pursers purses pursing pursue pursued pursues
pursuing pursuit pursuits purvey purveyed purveying purveyor purveyors purveys pus pusan pusey push pushed pusher
pushers pushes pushier pushiest pushing pushkin pushover pushovers pushy puss pusses pussier pussies pussiest pussy
pussycat pussycats pussyfoot pussyfooted pussyfooting pussyfoots put putative putnam putrid puts putt putted putter
puttered puttering putters puttied putties putting putts putty puttying puzzle puzzled puzzles puzzling pygmies pygmy
pyjamas pylon pylons pym pyongyang pyramid pyramided pyramiding pyramids pyre pyrenees pyres pyrex pyrexes pyrrhic
pythagoras pythagorean pythias python pythons qatar qingdao qua quaalude quack quacked quacking quacks quad quadrangle
quadrangles quadrant quadrants quadratic quadrilateral quadrilaterals quadruped quadrupeds quadruple quadrupled
quadruples quadruplet quadruplets quadrupling quads quagmire quagmires quail quailed quailing quails quaint quainter
quaintest quake quaked quaker quakers quakes quaking qualification qualifications qualified qualifier qualifiers
qualifies qualify qualifying qualitative qualities quality qualm qualms quandaries quandary quantified quantifier
quantifiers quantifies quantify quantifying quantitative quantities quantity quantum quarantine quarantined quarantines
quarantining quark quarks quarrel quarreled quarreling quarrelled quarrelling quarrels quarrelsome quarried quarries
quarry quarrying quarter quarterback quarterbacked quarterbacking quarterbacks quartered quarterfinal quarterfinals
quartering quarterlies quarterly quarters quartet quartets quarts quartz quash quashed quashes quashing quasimodo
quaternary quaver quavered quavering quavers quay quays queasier queasiest queasiness queasy quebec quechua queen
queened queening queenlier queenliest queenly queens queensland queer queered queerer queerest queering queers quell
quelled quelling quells quench quenched quenches quenching queried queries query querying quest quested questing
question questionable questioned questioning questionnaire questionnaires questions quests quetzalcoatl queue queued
queues queuing quibble quibbled quibbles quibbling quiche quiches quick quicken quickened quickening quickens quicker
quickest quickie quickies quickly quicksand quicksands quiet quieted quieter quietest quieting quietly quietness quiets
quill quills quilt quilted quilting quilts quinine quinn quintessence quintessences quintessential quintet quintets
quintuplet quintuplets quip quipped quipping quips quirinal quirk quirked quirkier quirkiest quirking quirks quirky quit
quite quito quits quitter quitters quitting quiver quivered quivering quivers quixote quixotic quiz quizzed quizzes
quizzical quizzing qumran quonset quorum quorums quota quotable quotas quotation quotations quote quoted quotes quotient
quotients quoting quran rabat rabbi rabbis rabbit rabbited rabbiting rabbits rabble rabbles rabelais rabelaisian rabid
rabies raccoon raccoons race raced racer races racetrack racetracks rachmaninoff racial racially racier raciest racine
racing racism racist racists rack racked racket racketed racketeer racketeered racketeering racketeers racketing rackets
racking racks racy radar radars radial radials radiance radiant radiate radiated radiates radiating radiation radiations
radiator radiators radical radically radicals radii radio radioactive radioactivity radioed radioing radiologist
radiologists radiology radios radiotherapy radish radishes radium radius radon raffle raffled raffles raffling raft
rafted rafter rafters rafting rafts rag ragamuffin ragamuffins rage raged rages ragged raggeder raggedest ragging raging
rags ragtag ragtags ragtime raid raided raider raiders raiding raids rail railed railing railings railroad railroaded
railroading railroads rails railway railways rain rainbow rainbows raincoat raincoats raindrop raindrops rained rainfall
rainfalls rainier rainiest raining rains rainstorm rainstorms rainwater rainy raise raised raises raisin raising raisins
rake raked rakes raking raleigh rallied rallies rally rallying ram rama ramadan ramadans ramakrishna ramayana ramble
rambled rambler ramblers rambles rambling rambunctious ramification ramifications rammed ramming ramp rampage rampaged
rampages rampaging rampant ramps ramrod ramrodded ramrodding ramrods rams ramsay ramses ramshackle ran ranch ranched
rancher ranchers ranches ranching rancid rancor rancorous rancour rand random randomly randomness rang range ranged
ranger rangers ranges ranging rangoon rank ranked ranker rankest rankin rankine ranking rankings rankle rankled rankles
rankling ranks ransack ransacked ransacking ransacks ransom ransomed ransoming ransoms rant ranted ranting rants rap
rape raped rapes raphael rapid rapider rapidest rapidity rapidly rapids raping rapist rapists rapped rapping rapport
rapports rapprochement rapprochements raps rapt rapture raptures rapturous rare rared rarely rarer rares rarest raring
rarities rarity rascal rascals rash rasher rashes rashest rashly rasp raspberries raspberry rasped raspier raspiest
rasping rasps rasputin raspy rasta rastafarian rastafarianism raster rat rate rated rates rather ratification ratified
ratifies ratify ratifying rating ratings ratio ration rational rationale rationales rationalise rationalised
rationalises rationalising rationality rationalize rationalized rationalizes rationalizing rationally rationals rationed
rationing rations ratios rats ratted ratting rattle rattled rattler rattlers rattles rattlesnake rattlesnakes rattling
ratty raucous raucously raunchier raunchiest raunchy ravage ravaged ravages ravaging rave raved ravel raveled raveling
ravelled ravelling ravellings ravels raven ravened ravening ravenous ravenously ravens raves ravine ravines raving
ravings ravish ravished ravishes ravishing raw rawalpindi rawer rawest ray rayleigh rayon rays raze razed razes razing
razor razors razz razzed razzes razzing reach reached reaches reaching react reacted reacting reaction reactionaries
reactionary reactions reactive reactor reactors reacts read readability readable reader readers readership readerships
readied readier readies readiest readily readiness reading readings readjust readjusted readjusting readjustment
readjustments readjusts reads ready readying reagan real realer realest realisation realise realised realises realising
realism realist realistic realistically realists realities reality realization realize realized realizes realizing
reallocate reallocated reallocates reallocating really realm realms reals realtor realty ream reamed reaming reams reap
reaped reaper reapers reaping reappear reappearance reappearances reappeared reappearing reappears reaps rear reared
rearing rearrange rearranged rearrangement rearrangements rearranges rearranging rears reason reasonable reasonableness
reasonably reasoned reasoning reasons reassurance reassurances reassure reassured reassures reassuring reassuringly
rebate rebated rebates rebating rebekah rebel rebelled rebelling rebellion rebellions rebellious rebels rebind rebinding
rebinds rebirth rebirths reborn rebound rebounded rebounding rebounds rebuff rebuffed rebuffing rebuffs rebuild
rebuilding rebuilds rebuilt rebuke rebuked rebukes rebuking rebut rebuts rebuttal rebuttals rebutted rebutting
recalcitrance recalcitrant recall recalled recalling recalls recant recanted recanting recants recap recapped recapping
recaps recapture recaptured recaptures recapturing recede receded recedes receding receipt receipted receipting receipts
receive received receiver receivers receivership receives receiving recent recenter recentest recently receptacle
receptacles reception receptionist receptionists receptions receptive recess recessed recesses recessing recession
recessions recharge rechargeable recharged recharges recharging recife recipe recipes recipient recipients reciprocal
reciprocals reciprocate reciprocated reciprocates reciprocating recital recitals recitation recitations recite recited
recites reciting reckless recklessly recklessness reckon reckoned reckoning reckonings reckons reclaim reclaimed
reclaiming reclaims reclamation recline reclined reclines reclining recluse recluses recognisable recognisably recognise
recognised recognises recognising recognition recognizable recognizably recognize recognized recognizes recognizing
recoil recoiled recoiling recoils recollect recollected recollecting recollection recollections recollects recommend
recommendation recommended recommending recommends recompense recompensed recompenses recompensing recompile recompiled
recompiling reconcile reconciled reconciles reconciliation reconciling recondition reconditioned reconditioning
reconditions reconfigure reconfigured reconnaissance reconnect reconnected reconnecting reconnects reconsider
reconsidered reconsidering reconsiders reconstitute reconstituted reconstitutes reconstituting reconstruct reconstructed
reconstructing reconstruction reconstructs record recorded recorder recorders recording recordings records recount
recounted recounting recounts recoup recouped recouping recoups recourse recover recoverable recovered recoveries
recovering recovers recovery recreate recreated recreates recreating recreation recreational recreations recruit
recruited recruiter recruiters recruiting recruitment recruits rectal rectangle rectangles rectangular rectified
rectifies rectify rectifying rector rectors rectum rectums recuperate recuperated recuperates recuperating recuperation
recur recurred recurrence recurrences recurrent recurring recurs recursion recursive recursively recyclable recyclables
recycle recycled recycles recycling red redden reddened reddening reddens redder reddest reddish redeem redeemable
redeemed redeeming redeems redefine redefined redefines redefining redefinition redemption redesign redesigned
redesigning redesigns redevelop redeveloped redeveloping redevelopment redevelopments redevelops redhead redheads redid
redirect redirected redirecting redirection redirects rediscover rediscovered rediscovering rediscovers redistribute
redistributed redistributes redistributing redistribution redmond redneck rednecks redness redo redoes redoing redone
redouble redoubled redoubles redoubling redraft redraw redress redressed redresses redressing reds redskin redskins
reduce reduced reduces reducing reduction reductions redundancies redundancy redundant redwood redwoods reed reeds
reeducate reeducated reeducates reeducating reeducation reef reefed reefing reefs reek reeked reeking reeks reel reelect
reelected reelecting reelection reelections reelects reeled reeling reels reenact reenacted reenacting reenactment
reenactments reenacts reentries reentry ref refer referee refereed refereeing referees reference referenced references
referencing referendum referendums referred referring refers reffed reffing refill refilled refilling refills refinance
refinanced refinances refinancing refine refined refinement refinements refineries refinery refines refining refinish
refinished refinishes refinishing reflect reflected reflecting reflection reflections reflective reflector reflectors
reflects reflex reflexes reflexive reflexives reform reformat reformation reformations reformatted reformatting reformed
reformer reformers reforming reforms refraction refrain refrained refraining refrains refresh refreshed refreshes
refreshing refreshingly refreshment refreshments refrigerate refrigerated refrigerates refrigerating refrigeration
refrigerator refrigerators refs refuel refueled refueling refuelled refuelling refuels refuge refugee refugees refuges
refund refundable refunded refunding refunds refurbish refurbished refurbishes refurbishing refurbishment refurbishments
refusal refusals refuse refused refuses refusing refutation refute refuted refutes refuting regain regained regaining
regains regal regale regaled regales regalia regaling regard regarded regarding regardless regards regatta regattas
regenerate regenerated regenerates regenerating regeneration regent regents reggae regime regimen regimens regiment
regimental regimented regimenting regiments regimes regina reginae region regional regionally regions register
registered registering registers registrar registrars registration registrations registries registry regress regressed
regresses regressing regression regressions regret regretful regretfully regrets regrettable regrettably regretted
regretting regroup regrouped regrouping regroups regular regularity regularly regulars regulate regulated regulates
regulating regulation regulations regulus regurgitate regurgitated regurgitates regurgitating regurgitation rehab
rehabbed rehabbing rehabilitate rehabilitated rehabilitates rehabilitating rehabilitation rehabs rehash rehashed
rehashes rehashing rehearsal rehearsals rehearse rehearsed rehearses rehearsing rehnquist reich reid reign reigned
reigning reigns reimburse reimbursed reimbursement reimbursements reimburses reimbursing rein reincarnate reincarnated
reincarnates reincarnating reincarnation reincarnations reindeer reined reinforce reinforced reinforcement
reinforcements reinforces reinforcing reinhardt reining reins reinstate reinstated reinstatement reinstates reinstating
reinvent reinvented reinventing reinvents reissue reissued reissues reissuing reiterate reiterated reiterates
reiterating reiteration reiterations reject rejected rejecting rejection rejections rejects rejoice rejoiced rejoices
rejoicing rejoicings rejoin rejoinder rejoinders rejoined rejoining rejoins rejuvenate rejuvenated rejuvenates
rejuvenating rejuvenation rekindle rekindled rekindles rekindling relaid relapse relapsed relapses relapsing relate
related relates relating relation relational relations relationship relationships relative relatively relatives
relativistic relativity relax relaxation relaxations relaxed relaxes relaxing relay relayed relaying relays releasable
release released releases releasing relegate relegated relegates relegating relent relented relenting relentless
relentlessly relents relevance relevant reliability reliable reliably reliance reliant relic relics relied relief
reliefs relies relieve relieved relieves relieving religion religions religious religiously relinquish relinquished
relinquishes relinquishing relish relished relishes relishing relive relived relives reliving reload reloaded reloading
reloads relocatable relocate relocated relocates relocating relocation reluctance reluctant reluctantly rely relying
remade remain remainder remainders remained remaining remains remake remakes remaking remark remarkable remarkably
remarked remarking remarks remarque remarriage remarriages remarried remarries remarry remarrying rembrandt remedial
remedied remedies remedy remedying remember remembered remembering remembers remembrance remembrances remind reminded
reminder reminders reminding reminds remington reminisce reminisced reminiscence reminiscences reminiscent reminisces
reminiscing remiss remission remissions remit remits remittance remittances remitted remitting remnant remnants remodel
remodeled remodeling remodelled remodelling remodels remorse remorseful remorseless remote remotely remoteness remoter
remotes remotest removable removal removals remove removed remover removers removes removing remunerate remunerated
remunerates remunerating remuneration remunerations remus renaissance renaissances rename renamed renames renaming rend
render rendered rendering renderings renders rendezvous rendezvoused rendezvouses rendezvousing rending rendition
renditions rends renegade renegaded renegades renegading renege reneged reneges reneging renew renewable renewal
renewals renewed renewing renews reno renoir renounce renounced renounces renouncing renovate renovated renovates
renovating renovation renovations renown renowned rent rental rentals rented renter renters renting rents renunciation
renunciations reopen reopened reopening reopens reorganisation reorganise reorganised reorganises reorganising
reorganization reorganize reorganized reorganizes reorganizing rep repaid repair repaired repairing repairs reparation
repatriate repatriated repatriates repatriating repatriation repay repaying repayment repayments repays repeal repealed
repealing repeals repeat repeatable repeated repeatedly repeating repeats repel repelled repellent repellents repelling
repels repent repentance repentant repented repenting repents repercussion repercussions repertoire repertoires
repetition repetitions repetitious repetitive rephrase rephrased rephrases rephrasing replace replaceable replaced
replacement replacements replaces replacing replay replayed replaying replays replenish replenished replenishes
replenishing replenishment replete repleted repletes repleting replica replicas replicate replicated replicates
replicating replication replications replied replies reply replying report reported reportedly reporter reporters
reporting reports repose reposed reposes reposing repositories repository repossess repossessed repossesses repossessing
reprehensible represent representation representative represented representing represents repress repressed represses
repressing repression repressions repressive reprieve reprieved reprieves reprieving reprimand reprimanded reprimanding
reprimands reprint reprinted reprinting reprints reprisal reprisals reprise reprised reprises reprising reproach
reproached reproaches reproaching reproduce reproduced reproduces reproducing reproduction reproductions reproductive
reprogram reprogrammed reprogramming reprograms reprove reproved reproves reproving reps reptile reptiles reptilian
reptilians republic republican republicans republics repudiate repudiated repudiates repudiating repudiation
repudiations repugnance repugnant repulse repulsed repulses repulsing repulsion repulsive reputable reputation
reputations repute reputed reputedly reputes reputing request requested requesting requests requiem requiems require
required requirement requirements requires requiring requisite requisites requisition requisitioned requisitioning
requisitions reran reread rereading rereads reroute rerouted reroutes rerouting rerun rerunning reruns resale resales
reschedule rescheduled reschedules rescheduling rescind rescinded rescinding rescinds rescue rescued rescuer rescuers
rescues rescuing research researched researcher researchers researches researching resemblance resemblances resemble
resembled resembles resembling resent resented resentful resenting resentment resentments resents reservation
reservations reserve reserved reserves reserving reservoir reservoirs reset resets resetting reshuffle reshuffled
reshuffles reshuffling reside resided residence residences residencies residency resident residential residents resides
residing residual residuals residue residues resign resignation resignations resigned resigning resigns resilience
resilient resin resins resist resistance resistances resistant resisted resisting resistor resistors resists resolute
resolutely resolution resolutions resolve resolved resolver resolves resolving resonance resonances resonant resonate
resonated resonates resonating resort resorted resorting resorts resound resounded resounding resoundingly resounds
resource resourceful resources respect respectability respectable respectably respected respectful respectfully
respecting respective respectively respects respiration respirator respirators respiratory respite respites resplendent
respond responded responding responds response responses responsibility responsible responsibly responsive
responsiveness rest restart restarted restarting restarts restate restated restatement restatements restates restating
restaurant restaurants rested restful restfuller restfullest resting restitution restive restless restlessly
restlessness restoration restorations restore restored restores restoring restrain restrained restraining restrains
restraint restraints restrict restricted restricting restriction restrictions restrictive restricts restructure
restructured restructures restructuring restructurings rests resubmit resubmits resubmitted resubmitting result
resultant resultants resulted resulting results resume resumed resumes resuming resumption resumptions resurface
resurfaced resurfaces resurfacing resurgence resurgences resurgent resurrect resurrected resurrecting resurrection
resurrections resurrects resuscitate resuscitated resuscitates resuscitating resuscitation retail retailed retailer
retailers retailing retails retain retained retainer retainers retaining retains retake retaken retakes retaking
retaliate retaliated retaliates retaliating retaliation retaliations retard retardation retarded retarding retards retch
retched retches retching retention rethink rethinking rethinks rethought reticence reticent retina retinas retinue
retinues retire retired retiree retirees retirement retirements retires retiring retook retort retorted retorting
retorts retrace retraced retraces retracing retract retractable retracted retracting retraction retractions retracts
retread retreaded retreading retreads retreat retreated retreating retreats retrial retrials retribution retributions
retries retrieval retrievals retrieve retrieved retriever retrievers retrieves retrieving retroactive retroactively
retrod retrodden retrograde retrospect retrospected retrospecting retrospective retrospectives retrospects retry return
returnable returnables returned returning returns retype reuben reunion reunions reunite reunited reunites reuniting
reuse reused reuses reusing rev revaluation revaluations revalue revalued revalues revaluing revamp revamped revamping
revamps reveal revealed revealing revealings reveals revel revelation revelations reveled reveler revelers reveling
revelled reveller revellers revelling revellings revelries revelry revels revenge revenged revengeful revenges revenging
revenue revenues reverberate reverberated reverberates reverberating reverberation reverberations revere revered
reverence reverenced reverences reverencing reverend reverent reverently reveres reverie reveries revering reversal
reversals reverse reversed reverses reversible reversing reversion revert reverted reverting reverts review reviewed
reviewer reviewers reviewing reviews revile reviled reviles reviling revise revised revises revising revision revisions
revisit revisited revisiting revisits revitalisation revitalise revitalised revitalises revitalising revitalization
revitalize revitalized revitalizes revitalizing revival revivals revive revived revives reviving revoke revoked revokes
revoking revolt revolted revolting revolts revolution revolutionary revolutionise revolutionised revolutionises
revolutionize revolutionized revolutionizes revolutions revolve revolved revolver revolvers revolves revolving revs
revue revues revulsion revved revving reward rewarded rewarding rewards rewind rewinding rewinds rework reworked
reworking reworks rewound rewrite rewrites rewriting rewritten rewrote rex reykjavik reynolds rhapsodies rhapsody rhea
rhee rhenish rhetoric rhetorical rhetorically rheumatism rhine rhineland rhinestone rhinestones rhino rhinoceros
rhinoceroses rhinos rhodes rhodesia rhododendron rhododendrons rhone rhubarb rhubarbs rhyme rhymed rhymes rhyming rhythm
rhythmic rhythmically rhythms rib ribald ribbed ribbentrop ribbing ribbon ribbons ribs ricardo rice riced rices rich
richard richards richardson richelieu richer riches richest richly richmond richness richter richthofen ricing ricketier
ricketiest rickety rickover rickshaw rickshaws ricochet ricocheted ricocheting ricochets rid riddance ridden ridding
riddle riddled riddles riddling ride rider riders rides ridge ridged ridges ridging ridicule ridiculed ridicules
ridiculing ridiculous ridiculously riding rids riemann riesling rife rifer rifest rifle rifled rifles rifling rift
rifted rifting rifts rig riga rigel rigged rigging right righted righteous righteously righteousness righter rightest
rightful rightfully righting rightly rightmost rightness rights rigid rigidity rigidly rigmarole rigmaroles rigor
rigorous rigorously rigors rigour rigours rigs rile riled riles riley riling rilke rim rimbaud rimmed rimming rims rind
rinds ring ringed ringing ringleader ringleaders ringlet ringlets rings ringside ringworm rink rinks rinse rinsed rinses
rinsing rio rios riot rioted rioter rioters rioting riotous riots rip ripe ripen ripened ripeness ripening ripens riper
ripest ripley riposte ripped ripping ripple rippled ripples rippling rips rise risen riser risers rises rising risk
risked riskier riskiest risking risks risky risorgimento ritalin rite rites ritual ritually rituals ritzier ritziest
ritzy rival rivaled rivaling rivalled rivalling rivalries rivalry rivals river rivera riverbed riverbeds riverfront
rivers riverside riversides rivet riveted riveting rivets riviera rivieras riyadh rizal roach roaches road roadblock
roadblocked roadblocking roadblocks roadhouse roadhouses roadkill roadrunner roadrunners roads roadside roadsides
roadway roadways roadworthy roam roamed roaming roams roanoke roar roared roaring roars roast roasted roasting roasts
rob robbed robber robberies robbers robbery robbing robe robed robes robeson robespierre robin robing robins robinson
robot robotics robots robs robson robust robuster robustest robustness rochester rock rocked rockefeller rocker rockers
rocket rocketed rocketing rockets rockford rockier rockies rockiest rocking rocks rockwell rocky rod rode rodent rodents
rodeo rodeos rodgers rodin rodney rods roe roentgen roes roger rogers rogue rogues roguish roland role roles roll
rolland rolled roller rollerblade rollers rollerskating rollick rollicked rollicking rollicks rolling rolls rolodex
roman romance romanced romances romancing romanesque romania romanian romanians romanies romano romanov romans romansh
romantic romantically romanticise romanticised romanticises romanticising romanticism romanticize romanticized
romanticizes romanticizing romantics romany rome romeo romes rommel romney romp romped romping romps romulus roof roofed
roofing roofs rooftop rooftops rook rooked rookie rookies rooking rooks room roomed roomful roomfuls roomier roomiest
rooming roommate roommates rooms roomy roosevelt roost roosted rooster roosters roosting roosts root rooted rooter
rooting rootless roots rope roped ropes roping roquefort roqueforts rorschach rosa rosaries rosario rosary rose roseau
rosemary roses rosetta rosicrucian rosier rosiest ross rossetti rossini rostand roster rosters rostov rostrum rostrums
rosy rot rotarian rotaries rotary rotate rotated rotates rotating rotation rotations rote rothko rothschild rotisserie
rotisseries rotor rotors rots rotted rotten rottener rottenest rotterdam rotting rottweiler rotund rotunda rotundas
rouault rouge rouged rouges rough roughage roughed roughen roughened roughening roughens rougher roughest roughhouse
roughhoused roughhouses roughhousing roughing roughly roughness roughs roughshod rouging roulette roumania round
roundabout roundabouts rounded rounder roundest rounding roundness rounds roundup roundups rouse roused rouses rousing
rousseau rout route routed routeing router routes routine routinely routines routing routs rove roved rover roves roving
row rowboat rowboats rowdier rowdies rowdiest rowdiness rowdy rowe rowed rowing rows royal royally royals royalties
royalty royce rub rubbed rubber rubberneck rubbernecked rubbernecking rubbernecks rubbers rubbery rubbing rubbish
rubbished rubbishes rubbishing rubble rubdown rubdowns rubella rubens rubicon rubier rubies rubiest rubinstein rubric
rubs ruby rucksack ruckus ruckuses rudder rudders ruddier ruddiest ruddy rude rudely rudeness ruder rudest rudiment
rudimentary rudiments rudolf rue rued rueful rues ruff ruffed ruffian ruffians ruffing ruffle ruffled ruffles ruffling
ruffs rug rugby rugged ruggeder ruggedest rugs ruhr ruin ruined ruing ruining ruinous ruins rule ruled ruler rulers
rules ruling rulings rum rumble rumbled rumbles rumbling ruminate ruminated ruminates ruminating rummage rummaged
rummages rummaging rummer rummest rummy rumor rumored rumoring rumors rumour rumoured rumouring rumours rump rumple
rumpled rumples rumpling rumps rums run runaround runarounds runaway runaways rundown rundowns rune runes rung rungs
runner runners runnier runniest running runny runnymede runs runt runts runway runways runyon rupert rupture ruptured
ruptures rupturing rural ruse ruses rush rushed rushes rushing rushmore ruskin russell russia russian russians rust
rusted rustic rustics rustier rustiest rusting rustle rustled rustler rustlers rustles rustling rustproof rustproofed
rustproofing rustproofs rusts rusty rut ruth rutherford ruthless ruthlessly ruthlessness ruts rutted rutting rwanda
rwandan rwandans rwandas ryder rye saar saarinen sabbath sabbaths sabbatical sabbaticals saber sabers sabin sabine
sabotage sabotaged sabotages sabotaging saboteur saboteurs sabre sabres sac sacajawea saccharin sack sacked sacking
sacks sacrament sacramento sacraments sacred sacrifice sacrificed sacrifices sacrificial sacrificing sacrilege
sacrileges sacrilegious sacrosanct sacs sad sadat sadden saddened saddening saddens sadder saddest saddle saddled
saddles saddling sadducee sade sades sadism sadist sadistic sadistically sadists sadly sadness safari safaried safariing
safaris safavid safe safeguard safeguarded safeguarding safeguards safekeeping safely safer safes safest safeties safety
saffron saffrons sag saga sagas sage sagebrush sager sages sagest sagged sagging sagittarius sagittariuses sags sahara
sahel said saigon sail sailboard sailboards sailboat sailboats sailed sailing sailings sailor sailors sails saint
saintlier saintliest saintly saints sakai sake sakharov saki sal salable salad saladin salado salads salami salamis
salaried salaries salary sale saleable salem salerno sales salesclerk salesclerks salesman salesmen salespeople
salesperson salespersons saleswoman saleswomen salient salients salinas salinger salish saliva salivate salivated
salivates salivating salk sallow sallower sallowest sallust sally salmon salmonella salmonellae salmons salon salons
saloon saloons salsa salsas salt salted salter saltest saltier saltiest salting salts saltwater salty salutation
salutations salute saluted salutes saluting salvador salvadoran salvadorans salvadorian salvadorians salvage salvaged
salvages salvaging salvation salve salved salves salving samara samaritan samaritans same sameness sames samoa samoan
samoyed sample sampled sampler samples sampling samson samuel san sanatorium sanatoriums sanctified sanctifies sanctify
sanctifying sanctimonious sanction sanctioned sanctioning sanctions sanctity sanctuaries sanctuary sand sandal sandals
sandbag sandbagged sandbagging sandbags sandblast sandblasted sandblasting sandblasts sandburg sandcastle sandcastles
sanded sandier sandiest sanding sandinista sandman sandmen sandpaper sandpapered sandpapering sandpapers sands sandstone
sandstorm sandstorms sandwich sandwiched sandwiches sandwiching sandy sane saner sanest sanforized sang sanger sanhedrin
sanitarium sanitariums sanitary sanitation sanitise sanitised sanitises sanitising sanitize sanitized sanitizes
sanitizing sanity sank sanserif sanskrit santa santayana santeria santiago sap sapling saplings sapped sapphire
sapphires sappho sapping sapporo saps saracen saracens saragossa sarah sarajevo saratov sarawak sarcasm sarcasms
sarcastic sarcastically sardine sardines sardinia sardonic sargent sari saris sarto sartre sash sashes saskatchewan
saskatoon sasquatch sass sassanian sassed sasses sassier sassiest sassing sassoon sassy sat satan satanic satanism
satanist satchel satchels satellite satellited satellites satelliting satin satiny satire satires satirical satirically
satirise satirised satirises satirising satirist satirists satirize satirized satirizes satirizing satisfaction
satisfactions satisfactorily satisfactory satisfied satisfies satisfy satisfying saturate saturated saturates saturating
saturation saturday saturdays saturn saturnalia sauce sauced saucepan saucepans saucer saucers sauces saucier sauciest
saucing saucy saudi saudis sauerkraut saul sauna saunaed saunaing saunas saunter sauntered sauntering saunters sausage
sausages saussure savage savaged savagely savager savageries savagery savages savagest savaging savannah save saved
saver savers saves saving savings savior saviors saviour saviours savonarola savor savored savorier savories savoriest
savoring savors savory savour savoured savourier savouries savouriest savouring savours savoury savoy savoyard savvied
savvier savvies savviest savvy savvying saw sawdust sawed sawing saws sax saxes saxon saxons saxony saxophone saxophones
say sayers saying sayings says scab scabbed scabbing scabs scad scads scaffold scaffolding scaffolds scalar scalars
scald scalded scalding scalds scale scaled scales scalier scaliest scaling scallop scalloped scalloping scallops scalp
scalped scalpel scalpels scalper scalpers scalping scalps scaly scam scammed scamming scamper scampered scampering
scampers scams scan scandal scandalise scandalised scandalises scandalising scandalize scandalized scandalizes
scandalizing scandalous scandals scandinavia scandinavian scandinavians scanned scanner scanners scanning scans scant
scanted scanter scantest scantier scanties scantiest scanting scants scanty scapegoat scapegoated scapegoating
scapegoats scar scaramouch scarborough scarce scarcely scarcer scarcest scarcity scare scarecrow scarecrows scared
scares scarf scarfed scarfing scarfs scarier scariest scaring scarlatti scarlet scarred scarring scars scarves scary
scathing scatter scatterbrain scatterbrained scatterbrains scattered scattering scatters scavenge scavenged scavenger
scavengers scavenges scavenging scenario scenarios scene scenery scenes scenic scent scented scenting scents scepter
scepters sceptic sceptical sceptically scepticism sceptics sceptre sceptres schedule scheduled scheduler schedules
scheduling schelling scheme schemed schemer schemers schemes scheming schenectady schiller schism schisms schizophrenia
schizophrenic schizophrenics schlep schlepped schlepping schleps schliemann schlock schmaltz schmaltzier schmaltziest
schmaltzy schmidt schmooze schmoozed schmoozes schmoozing schmuck schmucks schnabel scholar scholarly scholars
scholarship scholarships scholastic school schoolboy schoolboys schoolchild schoolchildren schooled schoolgirl
schoolgirls schooling schools schoolteacher schoolteachers schooner schooners schopenhauer schubert schumann schweitzer
science sciences scientific scientifically scientist scientists scintillate scintillated scintillates scintillating
scipio scissor scissors scoff scoffed scoffing scoffs scold scolded scolding scoldings scolds scoop scooped scooping
scoops scoot scooted scooter scooters scooting scoots scope scoped scopes scoping scorch scorched scorches scorching
score scoreboard scoreboards scorecard scorecards scored scorer scores scoring scorn scorned scornful scornfully
scorning scorns scorpio scorpion scorpions scorpios scorpius scot scotch scotched scotches scotching scotchman scotchmen
scotchs scotland scots scotsman scotsmen scotswoman scotswomen scott scottie scottish scottsdale scoundrel scoundrels
scour scoured scourge scourged scourges scourging scouring scours scout scouted scouting scouts scowl scowled scowling
scowls scrabble scrabbled scrabbles scrabbling scragglier scraggliest scraggly scram scramble scrambled scrambles
scrambling scrammed scramming scrams scranton scrap scrapbook scrapbooks scrape scraped scrapes scraping scrapped
scrappier scrappiest scrapping scrappy scraps scratch scratched scratches scratchier scratchiest scratching scratchy
scrawl scrawled scrawling scrawls scrawnier scrawniest scrawny scream screamed screaming screams screech screeched
screeches screeching screen screened screening screenplay screenplays screens screw screwball screwballs screwdriver
screwdrivers screwed screwier screwiest screwing screws screwy scriabin scribble scribbled scribbles scribbling scribe
scribes scrimp scrimped scrimping scrimps script scripted scripting scripts scripture scriptures scriptwriter
scriptwriters scroll scrolled scrolling scrolls scrooge scrooges scrounge scrounged scrounges scrounging scrub scrubbed
scrubbing scrubs scruff scruffier scruffiest scruffs scruffy scruple scrupled scruples scrupling scrupulous scrupulously
scrutinise scrutinised scrutinises scrutinising scrutinize scrutinized scrutinizes scrutinizing scrutiny scud scuff
scuffed scuffing scuffle scuffled scuffles scuffling scuffs sculptor sculptors sculpture sculptured sculptures
sculpturing scum scummed scumming scums scurried scurries scurrilous scurry scurrying scuttle scuttled scuttles
scuttling scylla scythe scythed scythes scythia scythian scything sea seaborg seafaring seafood seal sealed sealing
seals seam seaman seamed seamen seaming seamless seams seamstress seamstresses seaport seaports sear search searched
searches searching searchlight searchlights seared searing sears seas seashell seashells seashore seashores seasick
seasickness seaside seasides season seasonable seasonal seasoned seasoning seasonings seasons seat seated seating seats
seattle seaweed secede seceded secedes seceding secession seclude secluded secludes secluding seclusion seconal
secondaries secondarily secondary seconded secondhand seconding secondly secrecy secret secretarial secretaries
secretary secrete secreted secretes secreting secretion secretions secretive secretively secretly secrets secs sect
section sectioned sectioning sections sector sectors sects secular secure secured securely securer secures securest
securing securities security sedan sedans sedate sedated sedater sedates sedatest sedating sedation sedative sedatives
sedentary seder seders sediment sedimentary sediments seduce seduced seduces seducing seduction seductions seductive see
seed seeded seedier seediest seeding seedless seedling seedlings seeds seedy seeger seeing seek seeking seeks seem
seemed seeming seemingly seems seen seep seepage seeped seeping seeps seer sees seesaw seesawed seesawing seesaws seethe
seethed seethes seething segment segmentation segmented segmenting segments segregate segregated segregates segregating
segregation seine seized seizes seizing seizure seizures seldom select selected selecting selection selections selective
selectively selector selectors selects seleucid self selfish selfishly selfishness selfless seljuk sell seller sellers
selling sellout sellouts sells selves semantic semantically semantics semarang semblance semblances semen semester
semesters semicircle semicircles semicolon semicolons semiconductor semiconductors semifinal semifinalist semifinalists
semifinals seminal seminar seminaries seminars seminary seminole seminoles semiprecious semiramis semite semites semitic
semitics semtex senate senates senator senatorial senators send sendai sender sending sends seneca senecas senegal
senegalese senghor senile senility senior seniority seniors sennacherib sensation sensational sensationalism
sensationally sensations sense sensed senseless senses sensibilities sensibility sensible sensibly sensing sensitive
sensitively sensitives sensitivities sensitivity sensor sensors sensory sensual sensuality sensuous sent sentence
sentenced sentences sentencing sentience sentient sentiment sentimental sentimentality sentiments sentries sentry seoul
separable separate separated separately separates separating separation separations separator separators sephardi
september septembers septuagint septuagints sepulcher sepulchered sepulchering sepulchers sepulchre sepulchred
sepulchres sepulchring sequel sequels sequence sequenced sequencer sequences sequencing sequential sequentially sequin
sequins sequoia sequoias sequoya serb serbia serbian serbians serbs serenade serenaded serenades serenading serene
serenely serener serenest serenity sergeant sergeants serial serials series serious seriously seriousness sermon sermons
serpens serpent serpents serrated serum serums servant servants serve served server servers serves service serviceable
serviced serviceman servicemen services servicewoman servicewomen servicing serviette serviettes servile serving
servings servitude session sessions setback setbacks seth seton sets settable setter setters setting settings settle
settled settlement settlements settler settlers settles settling setup setups seurat seuss sevastopol sever several
severance severances severe severed severely severer severest severing severity severn severs severus seville sew sewage
seward sewed sewer sewers sewing sewn sews sexed sexes sexier sexiest sexing sexism sexist sexists sextans sexual
sexuality sexually sexy seychelles seyfert shabbier shabbiest shabbily shabby shack shackle shackled shackles shackleton
shackling shacks shade shaded shades shadier shadiest shading shadings shadow shadowed shadowier shadowiest shadowing
shadows shadowy shady shaft shafted shafting shafts shaggier shaggiest shaggy shake shakedown shakedowns shaken shakes
shakespeare shakespearean shakeup shakeups shakier shakiest shakily shaking shaky shall shallow shallower shallowest
shallowness shallows sham shamble shambles shame shamed shameful shamefully shameless shamelessly shames shaming shammed
shamming shampoo shampooed shampooing shampoos shamrock shamrocks shams shanghai shannon shanties shantung shanty
shantytown shantytowns shape shaped shapelier shapeliest shapely shapes shaping share shared shareholder shareholders
shares shari sharing shark sharked sharking sharks sharon sharp sharped sharpen sharpened sharpener sharpeners
sharpening sharpens sharper sharpest sharping sharply sharpness sharps shasta shatter shattered shattering shatters
shave shaved shaven shaver shavers shaves shavian shaving shavuot shaw shawl shawls shawnee she sheaf shear sheared
shearing shears sheath sheathe sheathed sheathes sheathing sheaths sheave sheaves sheba shed shedding sheds sheen sheep
sheepish sheepishly sheer sheered sheerer sheerest sheering sheers sheet sheetrock sheets sheffield sheikh sheikhs shelf
shell shelled sheller shelley shellfish shellfishes shelling shells shelter sheltered sheltering shelters shelve shelved
shelves shelving shenandoah shenanigan shenanigans shenyang sheol shepard shepherd shepherded shepherding shepherds
sheraton sherbet sherbets sheridan sheriff sheriffs sherlock sherman sherpa sherries sherry sherwood shes shetland
shetlands shevat shied shield shielded shielding shields shies shift shifted shiftier shiftiest shifting shiftless
shifts shifty shijiazhuang shikoku shillong shiloh shimmer shimmered shimmering shimmers shin shine shined shines
shingle shingled shingles shingling shinier shiniest shining shinned shinnied shinnies shinning shinny shinnying shins
shinto shintoism shintoisms shintos shiny ship shipload shiploads shipment shipments shipped shipping ships shipshape
shipwreck shipwrecked shipwrecking shipwrecks shipyard shipyards shiraz shire shirk shirked shirking shirks shirt
shirted shirting shirts shirtsleeve shirtsleeves shit shits shittier shittiest shitting shitty shiva shiver shivered
shivering shivers shoal shoaled shoaling shoals shock shocked shocking shocks shod shoddier shoddiest shoddily shoddy
shoe shoeing shoelace shoelaces shoes shoestring shoestrings shone shoo shooed shooing shook shoos shoot shooting
shootings shoots shop shopkeeper shopkeepers shoplift shoplifted shoplifter shoplifters shoplifting shoplifts shopped
shopper shoppers shopping shops shore shored shores shoring short shortage shortages shortchange shortchanged
shortchanges shortchanging shortcoming shortcomings shortcut shortcuts shorted shorten shortened shortening shortenings
shortens shorter shortest shortfall shortfalls shorthand shorthorn shorting shortlist shortly shortness shorts
shortsighted shortwave shortwaves shoshone shot shotgun shotgunned shotgunning shotguns shots should shoulder shouldered
shouldering shoulders shout shouted shouting shouts shove shoved shovel shoveled shoveling shovelled shovelling shovels
shoves shoving show showbiz showcase showcased showcases showcasing showdown showdowns showed shower showered showering
showers showier showiest showing showings showman showmanship showmen shown showpiece showpieces showroom showrooms
shows showy shrank shrapnel shred shredded shredding shreds shreveport shrew shrewd shrewder shrewdest shrewdly
shrewdness shrews shriek shrieked shrieking shrieks shrill shrilled shriller shrillest shrilling shrills shrimp shrimped
shrimping shrimps shrine shriner shrines shrink shrinkage shrinking shrinks shrivel shriveled shriveling shrivelled
shrivelling shrivels shropshire shroud shrouded shrouding shrouds shrub shrubberies shrubbery shrubs shrug shrugged
shrugging shrugs shrunk shrunken shuck shucked shucking shucks shuckses shudder shuddered shuddering shudders shuffle
shuffled shuffles shuffling shun shunned shunning shuns shunt shunted shunting shunts shush shushed shushes shushing
shut shutdown shutdowns shuteye shuts shutter shuttered shuttering shutters shutting shuttle shuttled shuttles shuttling
shy shyer shyest shying shylock shyly shyness shyster shysters siam siamese sibelius siberia siberian sibling siblings
sibyl sic sicilian sicilians sicily sick sicked sicken sickened sickening sickens sicker sickest sicking sickle sickles
sicklier sickliest sickly sickness sicknesses sicks sics siddhartha side sideburns sided sidekick sidekicks sideline
sidelined sidelines sidelining sidelong sides sideshow sideshows sidestep sidestepped sidestepping sidesteps sidetrack
sidetracked sidetracking sidetracks sidewalk sidewalks sideways siding sidings sidle sidled sidles sidling sidney siege
sieges siegfried siemens sierra siesta siestas sieve sieved sieves sieving sift sifted sifting sifts sigh sighed sighing
sighs sight sighted sighting sightings sightless sightread sights sightseeing sightseer sightseers sigismund sigma
sigmund sign signal signaled signaling signalled signalling signals signatories signatory signature signatures signed
signer significance significant significantly signified signifies signify signifying signing signings signpost
signposted signposting signposts signs sigurd sikh sikhism sikhs sikkim sikkimese sikorsky silence silenced silencer
silencers silences silencing silent silenter silentest silently silents silhouette silhouetted silhouettes silhouetting
silicon silk silken silkier silkiest silks silky sill sillier sillies silliest silliness sills silly silo silos silt
silted silting silts silurian silver silvered silvering silvers silversmith silversmiths silverware silvery similar
similarities similarity similarly simile similes simmental simmer simmered simmering simmers simon simper simpered
simpering simpers simple simpler simplest simplex simplicity simplification simplified simplifies simplify simplifying
simplistic simply simulate simulated simulates simulating simulation simulations simulator simulators simultaneous
simultaneously sin sinai sinatra since sincere sincerely sincerer sincerest sincerity sinclair sindhi sine sinew sinews
sinewy sinful sing singapore singe singed singeing singer singers singes singing single singled singles singling singly
sings singsong singsonged singsonging singsongs singular singularity singularly singulars sinhalese sinister sink
sinking sinks sinned sinner sinners sinning sins sinus sinuses sioux sip siphon siphoned siphoning siphons sipped
sipping sips sir sire sired siren sirens sires siring sirius sirloin sirloins sirs sissier sissies sissiest sissy sister
sisterhood sisterhoods sisterly sisters sistine sisyphean sisyphus sit sitcom sitcoms site sited sites siting sits
sitter sitters sitting sittings situate situated situates situating situation situations siva sivan sixpence sixpences
sizable size sizeable sized sizer sizes sizing sizzle sizzled sizzles sizzling skate skateboard skateboarded
skateboarder skateboarders skateboarding skateboards skated skater skaters skates skating skein skeins skeleton
skeletons skeptic skeptical skeptically skepticism skeptics sketch sketched sketches sketchier sketchiest sketching
sketchy skew skewed skewer skewered skewering skewers skewing skews ski skid skidded skidding skids skied skier skiers
skies skiing skilful skilfully skill skilled skillet skillets skillful skillfully skills skim skimmed skimming skimp
skimped skimpier skimpiest skimping skimps skimpy skims skin skinflint skinflints skinhead skinheads skinned skinner
skinnier skinniest skinning skinny skins skintight skip skipped skipper skippered skippering skippers skipping skips
skirmish skirmished skirmishes skirmishing skirt skirted skirting skirts skis skit skits skittish skopje skulk skulked
skulking skulks skull skullcap skullcaps skulls skunk skunked skunking skunks sky skydive skydived skydiver skydivers
skydives skydiving skye skying skylab skylight skylights skyline skylines skyrocket skyrocketed skyrocketing skyrockets
skyscraper skyscrapers slab slabbed slabbing slabs slack slacked slacken slackened slackening slackens slacker slackers
slackest slacking slacks slag slain slake slaked slakes slaking slalom slalomed slaloming slaloms slam slammed slamming
slams slander slandered slandering slanders slang slant slanted slanting slants slap slapdash slapped slapping slaps
slapstick slash slashed slashes slashing slat slate slated slates slather slathered slathering slathers slating slats
slaughter slaughtered slaughterhouse slaughtering slaughters slav slave slaved slavery slaves slavic slaving slavish
slavonic slavs slay slaying slayings slays sleazier sleaziest sleazy sled sledded sledding sledgehammer sledgehammered
sledgehammers sleds sleek sleeked sleeker sleekest sleeking sleeks sleep sleeper sleepers sleepier sleepiest sleepily
sleeping sleepless sleeplessness sleeps sleepwalk sleepwalked sleepwalking sleepwalks sleepy sleepyhead sleepyheads
sleet sleeted sleeting sleets sleeve sleeveless sleeves sleigh sleighed sleighing sleighs slender slenderer slenderest
slept sleuth sleuths slew slewed slewing slews slice sliced slices slicing slick slicked slicker slickest slicking
slicks slid slide slides sliding slier sliest slight slighted slighter slightest slighting slightly slights slim slime
slimier slimiest slimmed slimmer slimmest slimming slims slimy sling slinging slings slingshot slingshots slink slinking
slinks slip slipped slipper slipperier slipperiest slippers slippery slipping slips slipshod slit slither slithered
slithering slithers slits slitter slitting sliver slivered slivering slivers sloan slob slobber slobbered slobbering
slobbers slobs slog slogan slogans slogged slogging slogs slop slope sloped slopes sloping slopped sloppier sloppiest
sloppily slopping sloppy slops slosh sloshed sloshes sloshing slot sloth slothful sloths slots slotted slotting slouch
slouched slouches slouching slovak slovakia slovakian slovaks slovenia slovenian slovenians slovenlier slovenliest
slovenly slow slowdown slowdowns slowed slower slowest slowing slowly slowness slowpoke slowpokes slows sludge slug
slugged slugging sluggish slugs sluice sluiced sluices sluicing slum slumber slumbered slumbering slumbers slummed
slummer slumming slump slumped slumping slumps slums slung slunk slur slurp slurped slurping slurps slurred slurring
slurs slush slushier slushiest slushy slut sluts sly slyer slyest slyly slyness smack smacked smacking smacks small
smaller smallest smallish smallpox smalls smart smarted smarter smartest smarting smartly smarts smash smashed smashes
smashing smattering smatterings smear smeared smearing smears smell smelled smellier smelliest smelling smells smelly
smelt smelted smelting smelts smetana smidgen smidgens smile smiled smiles smiling smirk smirked smirking smirks smite
smites smith smithereens smiths smithson smiting smitten smock smocked smocking smocks smog smoggier smoggiest smoggy
smoke smoked smoker smokers smokes smokestack smokestacks smokier smokiest smoking smoky smolder smoldered smoldering
smolders smolensk smollett smooch smooched smooches smooching smooth smoothed smoother smoothest smoothing smoothly
smoothness smooths smote smother smothered smothering smothers smoulder smouldered smouldering smoulders smudge smudged
smudges smudging smug smugger smuggest smuggle smuggled smuggler smugglers smuggles smuggling smugly smugness smut smuts
smuttier smuttiest smutty snack snacked snacking snacks snafu snafus snag snagged snagging snags snail snailed snailing
snails snake snaked snakes snaking snap snapped snappier snappiest snapping snappy snaps snapshot snapshots snare snared
snares snaring snarl snarled snarling snarls snatch snatched snatches snatching snazzier snazziest snazzy sneak sneaked
sneaker sneakers sneakier sneakiest sneaking sneaks sneaky sneer sneered sneering sneers sneeze sneezed sneezes sneezing
snicker snickered snickering snickers snide snider snidest sniff sniffed sniffing sniffle sniffled sniffles sniffling
sniffs snip snipe sniped sniper snipers snipes sniping snipped snippet snippets snipping snips snit snitch snitched
snitches snitching snits snob snobbery snobbier snobbiest snobbish snobby snobs snooker snoop snooped snooping snoops
snootier snootiest snooty snooze snoozed snoozes snoozing snore snored snores snoring snorkel snorkeled snorkeling
snorkelled snorkelling snorkels snort snorted snorting snorts snot snots snottier snottiest snotty snout snouts snow
snowball snowballed snowballing snowballs snowbelt snowboard snowboarded snowboarding snowboards snowbound snowdrift
snowdrifts snowed snowfall snowfalls snowflake snowflakes snowier snowiest snowing snowman snowmen snowmobile
snowmobiled snowmobiles snowmobiling snowplough snowploughs snowplow snowplowed snowplowing snowplows snows snowstorm
snowstorms snowy snub snubbed snubbing snubs snuff snuffed snuffer snuffing snuffs snug snugged snugger snuggest
snugging snuggle snuggled snuggles snuggling snugly snugs soak soaked soaking soakings soaks soap soaped soapier
soapiest soaping soaps soapy soar soared soaring soars soave sob sobbed sobbing sober sobered soberer soberest sobering
sobers sobriety sobs soccer sociable sociables social socialise socialised socialises socialising socialism socialist
socialists socialite socialites socialize socialized socializes socializing socially socials societies society
socioeconomic sociological sociologist sociologists sociology sociopath sociopaths sock socked socket sockets socking
socks socrates socratic sod soda sodas sodded sodden sodding soddy sodium sodom sodomy sods sofa sofas sofia soft
softball softballs soften softened softening softens softer softest softhearted softies softly softness software softy
soggier soggiest soggy soho soil soiled soiling soils sojourn sojourned sojourning sojourns solace solaced solaces
solacing solar sold solder soldered soldering solders soldier soldiered soldiering soldiers sole soled solely solemn
solemner solemnest solemnity solemnly soles solicit solicited soliciting solicitor solicitors solicitous solicits solid
solidarity solider solidest solidified solidifies solidify solidifying solidity solidly solids soliloquies soliloquy
soling solitaire solitaires solitaries solitary solitude solo soloed soloing soloist soloists solomon solon solos
soluble solubles solution solutions solvable solve solved solvent solvents solves solving solzhenitsyn somali somalia
somalian somalians somalis somber somberly sombre sombrely some somebodies somebody someday somehow someone someones
someplace somersault somersaulted somersaulting somersaults something somethings sometime sometimes someway somewhat
somewhats somewhere somme son sonata sonatas sondheim song songs songwriter songwriters sonic sonnet sonnets sonorous
sons soon sooner soonest soot soothe soothed soothes soothing soothingly sootier sootiest sooty sop sophia sophisticate
sophisticated sophisticates sophisticating sophistication sophistry sophoclean sophocles sophomore sophomores sophomoric
soporific soporifics sopped sopping soprano sopranos sops sorbet sorbets sorcerer sorcerers sorceress sorceresses
sorcery sordid sore sorely soreness sorer sores sorest sororities sorority sorrier sorriest sorrow sorrowed sorrowful
sorrowfully sorrowing sorrows sorry sort sorta sorted sorting sorts sought soul soulful souls sound sounded sounder
soundest sounding soundly soundness soundproof soundproofed soundproofing soundproofs sounds soundtrack soundtracks soup
souped souping soups sour source sourced sources sourcing sourdough sourdoughs soured sourer sourest souring sourly
sourness sours sousa south southampton southbound southeast southeasterly southeastern southeasts southeastward
southerlies southerly southern southerner southerners southerns southey southpaw southpaws souths southward southwest
southwesterly southwestern southwests southwestward souvenir souvenirs sovereign sovereigns sovereignty soviet sow sowed
soweto sowing sown sows soybean soybeans soyuz spa space spacecraft spacecrafts spaced spaces spaceship spaceships
spacey spacial spacier spaciest spacing spacious spaciousness spackle spade spaded spades spading spaghetti spain spam
span spangle spangled spangles spangling spaniard spaniards spaniel spaniels spanish spank spanked spanking spankings
spanks spanned spanner spanners spanning spans spar spare spared sparer spares sparest sparing sparingly spark sparked
sparking sparkle sparkled sparkler sparklers sparkles sparkling sparks sparred sparring sparrow sparrows spars sparse
sparsely sparseness sparser sparsest sparta spartacus spartan spartans spas spasm spasmodic spasms spastic spastics spat
spate spates spatial spats spatted spatter spattered spattering spatters spatting spatula spatulas spawn spawned
spawning spawns spay spayed spaying spays speak speaker speakers speaking speaks spear speared spearhead spearheaded
spearheading spearheads spearing spearmint spears special specialisation specialise specialised specialises specialising
specialist specialists specialities speciality specialization specialize specialized specializes specializing specially
specials specialties specialty species specific specifically specification specifications specifics specified specifier
specifies specify specifying specimen specimens specious speck specked specking speckle speckled speckles speckling
specks spectacle spectacles spectacular spectacularly spectaculars spectator spectators specter specters spectra spectre
spectres spectrum speculate speculated speculates speculating speculation speculations speculative speculator
speculators sped speech speeches speechless speed speedboat speedboats speedier speediest speedily speeding speedometer
speedometers speeds speedway speedways speedy spell spellbind spellbinding spellbinds spellbound spelled speller
spelling spellings spells spelt spence spencer spencerian spend spending spends spendthrift spendthrifts spenglerian
spenserian spent sperm sperms spew spewed spewing spews sphere spheres spherical sphinx sphinxes spice spiced spices
spicier spiciest spicing spicy spider spiders spied spiel spieled spieling spiels spies spiffier spiffiest spiffy spigot
spigots spike spiked spikes spiking spill spilled spilling spills spilt spin spinach spinal spinals spindlier spindliest
spindly spine spineless spines spinning spinoza spins spinster spinsters spiral spiraled spiraling spiralled spiralling
spirals spire spires spirit spirited spiriting spirits spiritual spiritually spirituals spit spite spited spiteful
spitefuller spitefullest spites spiting spits spitsbergen spitted spitting spittle splash splashed splashes splashier
splashiest splashing splashy splat splats splatted splatter splattered splattering splatters splatting splay splayed
splaying splays spleen spleens splendid splendider splendidest splendidly splendor splendour splice spliced splices
splicing splint splinted splinter splintered splintering splinters splinting splints split splits splitting splittings
splurge splurged splurges splurging spock spoil spoiled spoiling spoils spoilsport spoilsports spoilt spokane spoke
spoken spokes spokesman spokesmen spokespeople spokesperson spokespersons spokeswoman spokeswomen sponge sponged sponges
spongier spongiest sponging spongy sponsor sponsored sponsoring sponsors sponsorship spontaneity spontaneous
spontaneously spoof spoofed spoofing spoofs spook spooked spookier spookiest spooking spooks spooky spool spooled
spooling spools spoon spooned spoonful spoonfuls spooning spoons sporadic sporadically spore spores sporran sport
sported sportier sportiest sporting sports sportscast sportscasting sportscasts sportsman sportsmanship sportsmen
sportswear sporty spot spotless spotlight spotlighted spotlighting spotlights spots spotted spottier spottiest spotting
spotty spouse spouses spout spouted spouting spouts sprain sprained spraining sprains sprang sprawl sprawled sprawling
sprawls spray sprayed spraying sprays spread spreading spreads spreadsheet spreadsheets spree spreed spreeing sprees
sprier spriest sprig sprigs spring springboard springboards springfield springier springiest springing springs
springtime springy sprinkle sprinkled sprinkler sprinklers sprinkles sprinkling sprinklings sprint sprinted sprinter
sprinters sprinting sprints sprout sprouted sprouting sprouts spruce spruced sprucer spruces sprucest sprucing sprung
spry spud spuds spun spunk spunkier spunkiest spunky spur spurious spurn spurned spurning spurns spurred spurring spurs
spurt spurted spurting spurts sputnik sputter sputtered sputtering sputters spy spying squabble squabbled squabbles
squabbling squad squadron squadrons squads squalid squalider squalidest squall squalled squalling squalls squalor
squander squandered squandering squanders squanto square squared squarely squarer squares squarest squaring squash
squashed squashes squashing squat squats squatted squatter squatters squattest squatting squawk squawked squawking
squawks squeak squeaked squeakier squeakiest squeaking squeaks squeaky squeal squealed squealing squeals squeamish
squeeze squeezed squeezes squeezing squelch squelched squelches squelching squid squids squint squinted squinter
squintest squinting squints squire squired squires squiring squirm squirmed squirming squirms squirrel squirreled
squirreling squirrelled squirrelling squirrels squirt squirted squirting squirts srinagar stab stabbed stabbing
stabbings stabilise stabilised stabilises stabilising stability stabilize stabilized stabilizes stabilizing stable
stabled stabler stables stablest stabling stabs stack stacked stacking stacks stadium stadiums staff staffed staffer
staffers staffing stafford staffs stag stage stagecoach stagecoaches staged stages stagger staggered staggering
staggeringly staggers staging stagings stagnant stagnate stagnated stagnates stagnating stagnation stags staid staider
staidest stain stained staining stains stair staircase staircases stairmaster stairs stairway stairways stake staked
stakeout stakeouts stakes staking stale staled stalemate stalemated stalemates stalemating staler stales stalest stalin
staling stalingrad stalinist stalk stalked stalker stalkers stalking stalkings stalks stall stalled stalling stallion
stallions stalls stalwart stalwarts stamford stamina stammer stammered stammering stammers stamp stamped stampede
stampeded stampedes stampeding stamping stamps stance stances stanch stanched stancher stanches stanchest stanching
stand standard standardise standardised standardises standardising standardize standardized standardizes standardizing
standards standby standbys standing standings standish standoff standoffs standout standouts standpoint standpoints
stands standstill standstills stanislavsky stank stanley stanton stanza stanzas staple stapled stapler staplers staples
stapling star starboard starch starched starches starchier starchiest starching starchy stardom stare stared stares
starfish starfishes staring stark starker starkest starlight starred starrier starriest starring starry stars start
started starter starters starting startle startled startles startling startlingly starts starvation starve starved
starves starving starvings stash stashed stashes stashing state stated statelier stateliest stately statement statements
stater states statesman statesmanlike statesmanship statesmen statewide static stating station stationary stationed
stationery stationing stations statistic statistical statistically statistician statisticians statistics stats statue
statues stature statures status statuses statute statutes statutory staunch staunched stauncher staunches staunchest
staunching staunchly stave staved staves staving stay stayed staying stays steadfast steadicam steadied steadier
steadies steadiest steadily steady steadying steak steaks steal stealing steals stealth stealthier stealthiest
stealthily stealthy steam steamboat steamboats steamed steamier steamiest steaming steamroll steamrolled steamroller
steamrollered steamrollering steamrollers steamrolling steamrolls steams steamy steel steele steeled steeling steels
steep steeped steeper steepest steeping steeple steeples steeply steepness steeps steer steered steering steers stein
steinbeck steiner stella stellar stem stemmed stemming stems stench stenches stencil stenciled stenciling stencilled
stencilling stencils stendhal stenographer stenographers stenography step stepbrother stepbrothers stepchild
stepchildren stepdaughter stepdaughters stepfather stepfathers stephen stephens stephenson stepladder stepladders
stepmother stepmothers stepped stepping steps stepsister stepsisters stepson stepsons stereo stereos stereotype
stereotyped stereotypes stereotypical stereotyping sterile sterilisation sterilise sterilised sterilises sterilising
sterility sterilization sterilize sterilized sterilizes sterilizing sterling stern sterner sternest sternly sternness
sterno sterns steroid steroids stethoscope stethoscopes stetson stevens stevenson stew steward stewarded stewardess
stewardesses stewarding stewards stewed stewing stews stick sticker stickers stickier stickies stickiest sticking
stickler sticklers sticks sticky stiff stiffed stiffen stiffened stiffening stiffens stiffer stiffest stiffing stiffly
stiffness stiffs stifle stifled stifles stifling stiflings stigma stigmas stigmata stigmatise stigmatised stigmatises
stigmatising stigmatize stigmatized stigmatizes stigmatizing still stillbirth stillbirths stillborn stilled stiller
stillest stilling stillness stills stilt stilted stilton stilts stimulant stimulants stimulate stimulated stimulates
stimulating stimulation stimuli stimulus sting stinger stingers stingier stingiest stinginess stinging stings stingy
stink stinker stinkers stinking stinks stint stinted stinting stints stipend stipends stipulate stipulated stipulates
stipulating stipulation stipulations stir stirling stirred stirring stirrup stirrups stirs stitch stitched stitches
stitching stock stockade stockaded stockades stockading stockbroker stockbrokers stocked stockholder stockholders
stockholm stockier stockiest stocking stockings stockpile stockpiled stockpiles stockpiling stocks stockton stocky
stockyard stockyards stodgier stodgiest stodgy stoic stoical stoicism stoics stoke stoked stokes stoking stole stolen
stoles stolid stolider stolidest stolidly stomach stomachache stomachaches stomached stomaching stomachs stomp stomped
stomping stomps stone stoned stonehenge stones stonewall stonewalled stonewalling stonewalls stonier stoniest stoning
stony stood stool stools stoop stooped stooping stoops stop stopgap stopgaps stoplight stoplights stopover stopovers
stoppage stoppages stopped stopper stoppered stoppering stoppers stopping stops stopwatch stopwatches storage store
stored storehouse storehouses storekeeper storekeepers storeroom storerooms stores storey storeys stories storing stork
storks storm stormed stormier stormiest storming storms stormy story storyteller storytellers stout stouter stoutest
stove stoves stow stowaway stowaways stowe stowed stowing stows straddle straddled straddles straddling stradivarius
straggle straggled straggler stragglers straggles straggling straight straighten straightened straightening straightens
straighter straightest straights strain strained strainer strainers straining strains strait straitjacket straitjacketed
straitjackets straits strand stranded stranding strands strange strangely strangeness stranger strangers strangest
strangle strangled stranglehold strangleholds strangles strangling strangulation strap strapless straplesses strapped
strapping straps strasbourg strata stratagem stratagems strategic strategically strategies strategy stratified
stratifies stratify stratifying stratosphere stratospheres stratum strauss stravinsky straw strawberries strawberry
strawed strawing straws stray strayed straying strays streak streaked streakier streakiest streaking streaks streaky
stream streamed streamer streamers streaming streamline streamlined streamlines streamlining streams street streetcar
streetcars streetlight streetlights streets strength strengthen strengthened strengthening strengthens strengths
strenuous strenuously stress stressed stresses stressful stressing stretch stretched stretcher stretchers stretches
stretching strew strewed strewing strewn strews stricken strict stricter strictest strictly strictness stridden stride
strident strides striding strife strike striker strikers strikes striking strikingly strikings strindberg string
stringent stringier stringiest stringing strings stringy strip stripe striped stripes striping stripped stripper
strippers stripping strips striptease stripteased stripteases stripteasing strive striven strives striving strode stroke
stroked strokes stroking stroll strolled stroller strollers strolling strolls stromboli strong stronger strongest
stronghold strongholds strongly strove struck structural structuralist structure structured structures structuring
struggle struggled struggles struggling strum strummed strumming strums strung strut struts strutted strutting stuart
stuarts stub stubbed stubbier stubbiest stubbing stubble stubborn stubborner stubbornest stubbornly stubbornness stubby
stubs stuck stud studded studding student students studentship studied studies studio studios studious studs study
studying stuff stuffed stuffier stuffiest stuffing stuffings stuffs stuffy stumble stumbled stumbles stumbling stump
stumped stumping stumps stun stung stunk stunned stunning stuns stunt stunted stunting stunts stupefied stupefies
stupefy stupefying stupendous stupid stupider stupidest stupidities stupidity stupidly stupids stupor stupors sturdier
sturdiest sturdiness sturdy stutter stuttered stuttering stutters stuttgart stuyvesant stygian style styled styles
styling stylish stylistic stylus stymie stymied stymieing stymies styrofoam styrofoams styx suave suaver suavest sub
subbed subbing subcommittee subcommittees subconscious subconsciously subculture subcultures subdivide subdivided
subdivides subdividing subdivision subdivisions subdue subdued subdues subduing subgroup subject subjected subjecting
subjective subjectively subjects subjugate subjugated subjugates subjugating subjunctive subjunctives sublet sublets
subletting sublime sublimed sublimer sublimes sublimest subliminal subliming submarine submarines submerge submerged
submerges submerging submersion submission submissions submissive submit submits submitted submitting subnormal
subordinate subordinated subordinates subordinating subordination subpoena subpoenaed subpoenaing subpoenas subprogram
subroutine subroutines subs subscribe subscribed subscriber subscribers subscribes subscribing subscript subscription
subscriptions subscripts subsection subsections subsequent subsequently subservience subservient subset subsets subside
subsided subsides subsidiaries subsidiary subsidies subsiding subsidise subsidised subsidises subsidising subsidize
subsidized subsidizes subsidizing subsidy subsist subsisted subsistence subsisting subsists substance substances
substandard substantial substantially substantiate substantiated substantiates substantiating substitute substituted
substitutes substituting substitution substitutions subsystem subterfuge subterfuges subterranean subtitle subtitles
subtle subtler subtlest subtleties subtlety subtly subtract subtracted subtracting subtraction subtractions subtracts
suburb suburban suburbans suburbia suburbs subversive subversives subvert subverted subverting subverts subway subways
succeed succeeded succeeding succeeds success successes successful successfully succession successions successive
successively successor successors succinct succincter succinctest succinctly succor succored succoring succors succour
succoured succouring succours succulent succulents succumb succumbed succumbing succumbs such suck sucked sucker
suckered suckering suckers sucking suckle suckled suckles suckling sucks sucre suction suctioned suctioning suctions
sudan sudanese sudden suddenly suddenness sudra suds sue sued suede sues suetonius suez suffer suffered sufferer
sufferers suffering sufferings suffers suffice sufficed suffices sufficiency sufficient sufficiently sufficing suffix
suffixed suffixes suffixing suffocate suffocated suffocates suffocating suffocation suffolk suffrage sufi sufism sugar
sugared sugarier sugariest sugaring sugars sugary suggest suggested suggester suggestible suggesting suggestion
suggestions suggestive suggestively suggests suicidal suicide suicides suing suit suitability suitable suitably suitcase
suitcases suite suited suites suiting suitor suitors suits sukarno sukkot sulawesi sulfur sulk sulked sulkier sulkies
sulkiest sulking sulks sulky sulla sullen sullener sullenest sullenly sullivan sulphur sultan sultans sultrier sultriest
sultry sum sumatra sumerian summaries summarily summarise summarised summarises summarising summarize summarized
summarizes summarizing summary summed summer summered summering summers summertime summery summing summit summits summon
summoned summoning summons summonsed summonses summonsing sumptuous sums sumter sun sunbathe sunbathed sunbathes
sunbathing sunbelt sunblock sunblocks sunburn sunburned sunburning sunburns sundae sundaes sundanese sunday sundays
sundial sundials sundown sundowns sundries sundry sunflower sunflowers sung sunglasses sunk sunken sunlight sunlit
sunned sunni sunnier sunniest sunning sunny sunnyvale sunrise sunrises suns sunscreen sunscreens sunset sunsets sunshine
suntan suntanned suntanning suntans sunup sup super superb superber superbest superbly supercomputer supercomputers
superficial superficially superfluous superhighway superhighways superhuman superimpose superimposed superimposes
superimposing superintendent superior superiority superiors superlative superlatives supermarket supermarkets
supernatural supernaturals superpower superpowers supers superscript superscripts supersede superseded supersedes
superseding supersonic superstar superstars superstition superstitions superstitious superstructure supervise supervised
supervises supervising supervision supervisions supervisor supervisors supervisory supper suppers supplant supplanted
supplanting supplants supple supplement supplemental supplementary supplemented supplementing supplements suppler
supplest supplied supplier suppliers supplies supply supplying support supported supporter supporters supporting
supportive supports suppose supposed supposedly supposes supposing supposition suppositions suppress suppressed
suppresses suppressing suppression supremacy supreme supremely surabaya surat surcharge surcharged surcharges
surcharging sure surefire surely surer surest surf surface surfaced surfaces surfacing surfboard surfboarded
surfboarding surfboards surfed surfer surfers surfing surfs surge surged surgeon surgeons surgeries surgery surges
surgical surgically surging suriname surlier surliest surly surmise surmised surmises surmising surmount surmounted
surmounting surmounts surname surnames surpass surpassed surpasses surpassing surplus surpluses surplussed surplussing
surprise surprised surprises surprising surprisingly surprisings surreal surrealistic surrender surrendered surrendering
surrenders surreptitious surrogate surrogates surround surrounded surrounding surroundings surrounds surveillance survey
surveyed surveying surveyor surveyors surveys survival survivals survive survived survives surviving survivor survivors
susanna susceptible suspect suspected suspecting suspects suspend suspended suspender suspenders suspending suspends
suspense suspension suspensions suspicion suspicions suspicious suspiciously susquehanna sussex sustain sustainable
sustained sustaining sustains sustenance suva svengali swab swabbed swabbing swabs swagger swaggered swaggerer
swaggering swaggers swahili swahilis swallow swallowed swallowing swallows swam swamp swamped swampier swampiest
swamping swamps swampy swan swanee swank swanked swanker swankest swanking swanks swans swansea swap swapped swapping
swaps swarm swarmed swarming swarms swarthier swarthiest swarthy swat swatch swatches swathe swathed swathes swathing
swats swatted swatting sway swayed swaying sways swazi swaziland swear swearing swears sweat sweater sweaters sweatier
sweatiest sweating sweatpants sweats sweatshirt sweatshirts sweatshop sweatshops sweaty swede sweden swedes swedish
sweep sweeper sweepers sweeping sweepings sweeps sweepstake sweepstakes sweet sweeten sweetened sweetener sweeteners
sweetening sweetens sweeter sweetest sweetheart sweethearts sweetie sweeties sweetly sweetness sweets swell swelled
sweller swellest swelling swellings swells swelter sweltered sweltering swelters swept swerve swerved swerves swerving
swift swifter swiftest swiftly swifts swig swigged swigging swigs swill swilled swilling swills swim swimmer swimmers
swimming swims swimsuit swimsuits swindle swindled swindler swindlers swindles swindling swine swines swing swinging
swings swipe swiped swipes swiping swirl swirled swirling swirls swish swished swisher swishes swishest swishing swiss
swisses switch switchable switchboard switchboards switched switcher switches switching switzerland swivel swiveled
swiveling swivelled swivelling swivels swollen swoon swooned swooning swoons swoop swooped swooping swoops sword
swordfish swordfishes swords swore sworn swum swung sycamore sycamores sycophant sycophants sydney syllable syllables
syllabus syllabuses symbol symbolic symbolically symbolise symbolised symbolises symbolising symbolism symbolize
symbolized symbolizes symbolizing symbols symmetric symmetrical symmetrically symmetry sympathetic sympathies sympathise
sympathised sympathiser sympathisers sympathises sympathising sympathize sympathized sympathizer sympathizers
sympathizes sympathizing sympathy symphonic symphonies symphony symptom symptomatic symptoms synagogue synagogues
synapse synapses sync synced synchronise synchronised synchronises synchronising synchronize synchronized synchronizes
synchronizing synchronous syncing syncs syndicate syndicated syndicates syndicating syndication syndrome syndromes synge
synod synods synonym synonymous synonyms synopses synopsis syntactic syntactically syntax syntheses synthesis synthesise
synthesised synthesises synthesising synthesize synthesized synthesizer synthesizers synthesizes synthesizing synthetic
synthetically synthetics syphilis syracuse syria syriac syrian syrians syringe syringed syringes syringing syrup syrups
system systematic systematically systems tab tabasco tabbed tabbies tabbing tabby tabernacle tabernacles table
tablecloth tablecloths tabled tables tablespoon tablespoonful tablespoonfuls tablespoons tablet tablets tabling tabloid
tabloids taboo tabooed tabooing taboos tabriz tabs tabulate tabulated tabulates tabulating tabulation tacit tacitly
taciturn tacitus tack tacked tackier tackiest tackiness tacking tackle tackled tackles tackling tacks tacky taco tacoma
tacos tact tactful tactfully tactic tactical tactically tactics tactless tactlessly tad tadpole tadpoles tads tadzhik
taegu taejon taffies taffy taft tag tagalog tagged tagging tagore tags tahiti tahitian tahitians tahoe taichung tail
tailed tailgate tailgated tailgates tailgating tailing taillight taillights tailor tailored tailoring tailors tailpipe
tailpipes tails tailspin tailspins taint tainted tainting taints taipei taiping taiwan taiwanese taiyuan tajikistan take
taken takeoff takeoffs takeout takeouts takeover takeovers taker takers takes taking takings talbot talc tale talent
talented talents tales taliesin talisman talismans talk talkative talked talker talkers talking talks tall tallahassee
taller tallest tallied tallies tallinn tallow tally tallying talmud talmudic talmuds talon talons tambourine tambourines
tame tamed tamely tameness tamer tamerlane tames tamest tamil taming tammany tammuz tampa tamper tampered tampering
tampers tampon tampons tamworth tan tancred tandem tandems taney tang tanganyika tangent tangential tangents tangerine
tangerines tangible tangibles tangier tangiers tangiest tangle tangled tangles tangling tango tangoed tangoing tangos
tangs tangshan tangy tank tankard tankards tanked tanker tankers tanking tanks tanned tanner tannest tanning tans
tantalise tantalised tantalises tantalising tantalisingly tantalize tantalized tantalizes tantalizing tantalizingly
tantalus tantamount tantrum tantrums tanzania tanzanian tanzanians tao taoism taoisms taoist taoists tap tape taped
taper tapered tapering tapers tapes tapestries tapestry tapeworm tapeworms taping tapped tapping taps tar tara tarantula
tarantulas tarawa tardier tardiest tardiness tardy target targeted targeting targets tariff tariffs tarim tarkington
tarmac tarmacked tarmacking tarmacs tarnish tarnished tarnishes tarnishing tarot tarots tarp tarpaulin tarpaulins tarps
tarred tarried tarrier tarries tarriest tarring tarry tarrying tars tart tartan tartans tartar tartars tartary tarter
tartest tarts tartuffe tarzan tashkent task tasked tasking tasks tasman tasmania tasmanian tass tassel tasseled
tasseling tasselled tasselling tassels taste tasted tasteful tastefully tasteless taster tasters tastes tastier tastiest
tasting tasty tatar tatars tate tatter tattered tattering tatters tattle tattled tattles tattletale tattletales tattling
tattoo tattooed tattooing tattoos tatty tatum taught taunt taunted taunting taunts taurus tauruses taut tauter tautest
tautly tautology tavern taverns tawdrier tawdriest tawdry tawney tawnier tawniest tawny tax taxable taxation taxed taxes
taxi taxicab taxicabs taxidermy taxied taxiing taxing taxis taxpayer taxpayers taylor tbilisi tchaikovsky tea teach
teacher teachers teaches teaching teachings teacup teacups teak teakettle teakettles teaks team teamed teaming teammate
teammates teams teamster teamsters teamwork teapot teapots tear teardrop teardrops teared tearful teargas teargases
teargassed teargassing tearing tears teas tease teased teases teasing teaspoon teaspoonful teaspoonfuls teaspoons teat
teats technical technicalities technicality technically technician technicians technicolor technique techniques
technological technologies technologist technologists technology tecumseh tedious tediously tedium tee teed teeing teem
teemed teeming teems teen teenage teenager teenagers teens tees teeter teetered teetering teeters teeth teethe teethed
teethes teething teetotal teetotaler teetotalers teetotaller teetotallers teflon teflons tegucigalpa tehran telecommute
telecommuted telecommuter telecommuters telecommutes telecommuting telegram telegrams telegraph telegraphed telegraphing
telegraphs telemachus telemann telepathic telepathy telephone telephoned telephones telephoning teleprompter telescope
telescoped telescopes telescopic telescoping telethon telethons teletype televise televised televises televising
television televisions tell teller tellers telling tells telltale telltales telugu temp tempe temped temper temperament
temperamental temperaments temperance temperate temperature temperatures tempered tempering tempers tempest tempests
tempestuous temping templar template templates temple temples tempo temporal temporaries temporarily temporary tempos
temps tempt temptation temptations tempted tempting tempts tenable tenacious tenacity tenancies tenancy tenant tenanted
tenanting tenants tend tended tendencies tendency tender tendered tenderer tenderest tenderhearted tendering tenderise
tenderised tenderises tenderising tenderize tenderized tenderizes tenderizing tenderly tenderness tenders tending tendon
tendons tendril tendrils tends tenement tenements tenet tenets tennessee tennis tennyson tenor tenors tense tensed
tenser tenses tensest tensing tension tensions tensors tent tentacle tentacles tentative tentatively tented tenting
tents tenuous tenure tenured tenures tenuring tepee tepees tepid tequila tequilas terence tereshkova term termed
terminal terminally terminals terminate terminated terminates terminating termination terminations terminator
terminators terming termini terminologies terminology terminus termite termites termly terms terpsichore terrace
terraced terraces terracing terrain terrains terrestrial terrestrials terrible terribly terrier terriers terrific
terrified terrifies terrify terrifying territorial territorials territories territory terror terrorise terrorised
terrorises terrorising terrorism terrorist terrorists terrorize terrorized terrorizes terrorizing terrors terry terse
tersely terseness terser tersest tertiary tesla tess test testable testament testaments tested tester testers testes
testicle testicles testier testiest testified testifies testify testifying testimonial testimonials testimonies
testimony testing testis tests testy tet tetanus tether tethered tethering tethers tetons teutonic tevet texan texans
texas text textbook textbooks textile textiles texts textual textually texture textured textures texturing thackeray
thaddeus thai thailand thais thales thalia thames than thank thanked thankful thankfully thanking thankless thanks
thanksgiving thanksgivings thant that thatch thatched thatcher thatches thatching thaw thawed thawing thaws the theater
theaters theatre theatres theatrical thebes thee theft thefts their theirs theist theists them thematic theme themes
themistocles themselves then thence theocritus theodora theologian theologians theological theologies theology theorem
theorems theoretic theoretical theoretically theoretician theoreticians theories theorise theorised theorises theorising
theorist theorists theorize theorized theorizes theorizing theory theosophy therapeutic therapies therapist therapists
therapy theravada there thereabout thereabouts thereafter thereby therefore therein thereof thereon theresa thereupon
thermal thermals thermodynamics thermometer thermometers thermonuclear thermopylae thermos thermostat thermostats
thesauri thesaurus thesauruses these theses theseus thesis thespian thessalonian theta they thick thicken thickened
thickening thickens thicker thickest thicket thickets thickly thickness thicknesses thief thieve thieves thigh thighs
thimble thimbles thimbu thin thing thingamajig thingamajigs things think thinker thinkers thinking thinks thinly thinned
thinner thinnest thinning thins thirst thirsted thirstier thirstiest thirstily thirsting thirsts thirsty this thistle
thistles thomas thomism thomistic thompson thomson thong thongs thor thorazine thoreau thorn thornier thorniest thorns
thorny thorough thoroughbred thoroughbreds thorougher thoroughest thoroughfare thoroughfares thoroughly thoroughness
thorpe those thoth thou though thought thoughtful thoughtfully thoughtfulness thoughtless thoughtlessly thoughts thous
thousand thousands thousandth thousandths thrace thracian thrash thrashed thrashes thrashing thrashings thread
threadbare threaded threading threads threat threaten threatened threatening threateningly threatens threats thresh
threshed thresher threshers threshes threshing threshold thresholds threw thrice thrift thriftier thriftiest thrifts
thrifty thrill thrilled thriller thrillers thrilling thrills thrive thrived thrives thriving throat throatier throatiest
throats throaty throb throbbed throbbing throbs throne thrones throng thronged thronging throngs throttle throttled
throttles throttling through throughout throughput throw throwaway throwaways throwback throwbacks throwing thrown
throws thrust thrusting thrusts thucydides thud thudded thudding thuds thug thugs thule thumb thumbed thumbing thumbnail
thumbnails thumbs thumbtack thumbtacks thump thumped thumping thumps thunder thunderbolt thunderbolts thundered
thundering thunderous thunders thunderstorm thunderstorms thunderstruck thurber thursday thursdays thus thwart thwarted
thwarting thwarts thy thyme thyroid thyroids tianjin tiara tiaras tiber tiberius tibet tibetan tibetans tic tick ticked
ticket ticketed ticketing tickets ticking tickle tickled tickles tickling ticklish ticks ticonderoga tics tidal tidbit
tidbits tide tided tides tidied tidier tidies tidiest tiding tidy tidying tie tiebreaker tiebreakers tied tier tiers
ties tiff tiffany tiffed tiffing tiffs tiger tigers tight tighten tightened tightening tightens tighter tightest
tightfisted tightly tightness tightrope tightropes tights tightwad tightwads tigris tijuana tilde tile tiled tiles
tiling till tilled tillich tilling tills tilsit tilt tilted tilting tilts timber timbered timbering timbers timbuktu
time timed timekeeper timekeepers timeless timelier timeliest timely timer timers times timescale timescales timetable
timetables timezone timid timider timidest timidity timidly timing timings timor timothy timour tin tinder tinderbox
tinderboxes tinfoil ting tinge tinged tingeing tinges tinging tingle tingled tingles tingling tinglings tings tinier
tiniest tinker tinkered tinkering tinkers tinkertoy tinkle tinkled tinkles tinkling tinned tinnier tinniest tinning
tinny tins tinsel tinseled tinseling tinselled tinselling tinsels tint tinted tinting tintoretto tints tiny tip tipped
tipperary tipping tips tipsier tipsiest tipsy tiptoe tiptoed tiptoeing tiptoes tirade tirades tire tired tireder
tiredest tiredness tireless tires tiresias tiresome tiring tishri tissue tissues tit titan titania titanic titbit
titbits titian titicaca titillate titillated titillates titillating title titled titles titling tits titter tittered
tittering titters titus tizzies tizzy tlingit toad toads toadstool toadstools toast toasted toaster toasters toastier
toastiest toasting toasts toasty tobacco tobacconist tobacconists tobaccos tobago toboggan tobogganed tobogganing
toboggans toby tocantins tocqueville today todd toddle toddled toddler toddlers toddles toddling toe toed toehold
toeholds toeing toenail toenails toes toffee toffees tofu tog toga togas together togetherness toggle toggled toggles
toggling togo togs toil toiled toilet toileted toileting toiletries toiletry toilets toiling toils tojo tokay token
tokenism tokens tokugawa tokyo told toledo toledos tolerable tolerably tolerance tolerances tolerant tolerate tolerated
tolerates tolerating tolkien toll tollbooth tollbooths tolled tollgate tollgates tolling tolls tolstoy toltec tom
tomahawk tomahawked tomahawking tomahawks tomato tomatoes tomb tombed tombing tomboy tomboys tombs tombstone tombstones
tomcat tomcats tome tomes tomfooleries tomfoolery tommy tomorrow tomorrows tomsk ton tonal tone toned tones tong tonga
tongan tongans tongs tongue tongued tongues tonguing tonic tonics tonight toning tonnage tonnages tonne tonnes tons
tonsil tonsillitis tonsils tony too took tool toolbar tooled tooling toolkit tools toot tooted tooth toothache
toothaches toothbrush toothbrushes toothpaste toothpastes toothpick toothpicks tooting toots top topaz topazes topeka
topic topical topics topless topographer topographers topographies topography topology topped topping toppings topple
toppled topples toppling tops torah torahs torch torched torches torching tore tories torment tormented tormenting
tormentor tormentors torments torn tornado tornadoes toronto torpedo torpedoed torpedoes torpedoing torque torquemada
torrance torrens torrent torrential torrents torricelli torrid torso torsos tort tortilla tortillas tortoise tortoises
tortola torts tortuga tortuous torture tortured torturer torturers tortures torturing tory toscanini toss tossed tosses
tossing tot total totaled totaling totalitarian totalitarians totalities totality totalled totalling totally totals tote
toted totem totems totes toting tots totted totter tottered tottering totters totting toucan toucans touch touchdown
touchdowns touched touches touchier touchiest touching touchings touchstone touchstones touchy tough toughen toughened
toughening toughens tougher toughest toughness toughs toulouse toupee toupees tour toured touring tourism tourist
tourists tournament tournaments tourniquet tourniquets tours tousle tousled tousles tousling tout touted touting touts
tow toward towards towed towel toweled toweling towelled towelling towellings towels tower towered towering towers
towing town townhouse townhouses towns township townships townspeople tows toxic toxicity toxicology toxin toxins toy
toyed toying toys trace traced tracer tracers traces tracing track tracked tracking tracks tract traction tractor
tractors tracts trade traded trademark trademarked trademarking trademarks trader traders trades trading tradition
traditional traditionalist traditionally traditions trafalgar traffic trafficked trafficking traffics tragedies tragedy
tragic tragically trail trailblazer trailblazers trailed trailer trailers trailing trails train trained trainee trainees
trainer trainers training trains trait traitor traitorous traitors traits trajan trajectories trajectory tramp tramped
tramping trample trampled tramples trampling trampoline trampolines tramps trance trances tranquil tranquiler
tranquilest tranquility tranquilize tranquilized tranquilizer tranquilizers tranquilizes tranquilizing tranquillise
tranquillised tranquilliser tranquillisers tranquillises tranquillising tranquillity transact transacted transacting
transaction transactions transacts transatlantic transcaucasia transcend transcended transcendence transcendental
transcending transcends transcribe transcribed transcribes transcribing transcript transcription transcriptions
transcripts transfer transferable transferred transferring transfers transform transformation transformed transformer
transformers transforming transforms transfusion transfusions transgress transgressed transgresses transgressing
transgression transgressions transient transients transistor transistors transit transited transiting transition
transitional transitioned transitioning transitions transitive transitives transitory transits translate translated
translates translating translation translations translator translators translucence translucent transmission
transmissions transmit transmits transmitted transmitter transmitters transmitting transparencies transparency
transparent transparently transpire transpired transpires transpiring transplant transplanted transplanting transplants
transport transportable transportation transported transporting transports transpose transposed transposes transposing
transsexual transsexuals transvaal transverse transverses transvestite transvestites transylvania trap trapdoor trapeze
trapezes trapezoid trapezoids trapped trapper trappers trapping trappings trappist traps trash trashcan trashed trashes
trashier trashiest trashing trashy trauma traumas traumatic traumatise traumatised traumatises traumatising traumatize
traumatized traumatizes traumatizing travel traveled traveler travelers traveling travelings travelled traveller
travellers travelling travellings travels traverse traversed traverses traversing travestied travesties travesty
travestying trawl trawled trawler trawlers trawling trawls tray trays treacheries treacherous treachery treacle tread
treading treadmill treadmills treads treason treasure treasured treasurer treasurers treasures treasuries treasuring
treasury treat treatable treated treaties treating treatise treatises treatment treatments treats treaty treble trebled
trebles trebling treblinka tree treed treeing trees treetop treetops trek trekked trekking treks trellis trellised
trellises trellising tremble trembled trembles trembling tremendous tremendously tremor tremors trench trenchant
trenched trenches trenching trend trended trendier trendies trendiest trending trends trendy trenton trepidation
trespass trespassed trespasser trespassers trespasses trespassing trestle trestles trevelyan trial trialed trialing
trialled trialling trials triangle triangles triangular triassic tribal tribe tribes tribulation tribulations tribunal
tribunals tributaries tributary tribute tributes triceps tricepses trick tricked trickery trickier trickiest tricking
trickle trickled trickles trickling tricks trickster tricksters tricky tricycle tricycles trident tridents tried tries
trieste trifle trifled trifles trifling trigger triggered triggering triggers trigonometry trike trikes trill trilled
trilling trillion trillions trills trilogies trilogy trim trimester trimesters trimmed trimmer trimmest trimming
trimmings trims trimurti trinidad trinities trinity trinket trinkets trio trios trip tripe tripitaka triple tripled
triples triplet triplets triplicate triplicated triplicates triplicating tripling tripod tripods tripoli tripos tripped
tripping trips tristan trite triter tritest triton triumph triumphant triumphantly triumphed triumphing triumphs trivia
trivial trivialise trivialised trivialises trivialising triviality trivialize trivialized trivializes trivializing
trivially trod trodden trojan trojans troll trolled trolley trolleys trolling trollope trolls trombone trombones tromp
tromped tromping tromps trondheim troop trooped trooper troopers trooping troops trophies trophy tropic tropical tropics
trot trots trotsky trotted trotting troubadour troubadours trouble troubled troublemaker troublemakers troubles
troubleshoot troubleshooted troubleshooter troubleshoots troubleshot troublesome troubling trough troughs trounce
trounced trounces trouncing troupe trouped troupes trouping trouser trousers trout trouts trowel troweled troweling
trowelled trowelling trowels troy troyes truancy truant truanted truanting truants truce truces truck trucked trucker
truckers trucking truckload truckloads trucks truculent trudeau trudge trudged trudges trudging true trued truer trues
truest truffle truffles truing truism truisms trujillo truly truman trump trumped trumpet trumpeted trumpeter trumpeters
trumpeting trumpets trumping trumps truncate truncated truncates truncating truncation trundle trundled trundles
trundling trunk trunking trunks trust trusted trustee trustees trustful trustier trusties trustiest trusting trusts
trustworthier trustworthiest trustworthy trusty truth truthful truthfully truthfulness truths try trying tryout tryouts
tsar tsars tsimshian tswana tuareg tub tuba tubas tubbier tubbiest tubby tube tubed tuberculosis tubes tubing tubman
tubs tubular tuck tucked tucking tucks tucson tudor tuesday tuesdays tuft tufted tufting tufts tug tugboat tugboats
tugged tugging tugs tuition tulip tulips tulsa tumble tumbled tumbler tumblers tumbles tumbling tummies tummy tumor
tumors tumour tumours tumult tumults tumultuous tuna tunas tundra tundras tune tuned tuneful tuner tuners tunes tungus
tunic tunics tuning tunis tunisia tunisian tunisians tunnel tunneled tunneling tunnelings tunnelled tunnelling
tunnellings tunnels tupi tupperware tupungato turban turbans turbine turbines turbulence turbulent turd turds tureen
tureens turf turfed turfing turfs turgenev turgid turin turk turkestan turkey turkeys turkish turkmenistan turks turmoil
turmoils turn turnaround turnarounds turncoat turncoats turned turner turning turnip turnips turnout turnouts turnover
turnovers turnpike turnpikes turns turnstile turnstiles turntable turntables turpentine turpin turquoise turquoises
turret turrets turtle turtleneck turtlenecks turtles tuscan tuscany tuscarora tush tushes tusk tusks tussle tussled
tussles tussling tutankhamen tutor tutored tutorial tutorials tutoring tutors tutsi tuvalu tux tuxedo tuxedos tuxes
twain twang twanged twanging twangs tweak tweaked tweaking tweaks tweed tweet tweeted tweeting tweets tweezers twerp
twerps twice twiddle twiddled twiddles twiddling twig twigged twigging twigs twilight twin twine twined twines twinge
twinged twinges twinging twining twinkies twinkle twinkled twinkles twinkling twinned twinning twins twirl twirled
twirling twirls twist twisted twister twisters twisting twists twit twitch twitched twitches twitching twits twitted
twitter twittered twittering twitters twitting tycho tycoon tycoons tying tyke tykes tylenol tyler tyndale tyndall type
typecast typecasting typecasts typed typeface typefaces types typescript typeset typesets typesetter typesetting
typewrite typewriter typewriters typewrites typewriting typewritten typewrote typhoid typhoon typhoons typhus typical
typically typified typifies typify typifying typing typist typists typo typographic typographical typos tyrannical
tyrannies tyrannise tyrannised tyrannises tyrannising tyrannize tyrannized tyrannizes tyrannizing tyranny tyrant tyrants
tyre tyres tyrone ubangi ubiquitous ubiquity ucayali udall udder udders ufa uganda ugandan ugandans ugh uglier ugliest
ugliness ugly uighur ukraine ukrainian ukrainians ulcer ulcers ulster ulterior ultimate ultimately ultimatum ultimatums
ultra ultrasonic ultrasound ultrasounds ultrasuede ultraviolet ulyanovsk ulysses umbrella umbrellas umpire umpired
umpires umpiring umpteen umpteenth unabashed unabated unable unabridged unabridgeds unacceptable unacceptably unaccepted
unaccompanied unaccountable unaccountably unadulterated unaffected unaided unaltered unambiguous unambiguously unanimity
unanimous unanimously unanswerable unanswered unarmed unassigned unassuming unattached unattainable unattended
unattractive unauthorised unauthorized unavailable unavoidable unavoidably unaware unawares unbalanced unbearable
unbearably unbeatable unbeaten unbecoming unbelievable unbelievably unbeliever unbelievers unbiased unblock unblocked
unblocking unblocks unborn unbounded unbreakable unbridled unbroken unburden unburdened unburdening unburdens unbutton
unbuttoned unbuttoning unbuttons uncannier uncanniest uncannily uncanny unceasing uncertain uncertainly uncertainties
uncertainty unchallenged unchanged uncharitable uncharted unchecked unchristian uncle unclean uncleaner uncleanest
unclear unclearer unclearest uncles uncomfortable uncomfortably uncommon uncommoner uncommonest uncommonly
uncompromising unconcerned unconditional unconfirmed unconnected unconscionable unconscious unconsciously uncontrollable
uncontrollably uncontrolled unconventional unconvinced unconvincing uncountable uncouth uncover uncovered uncovering
uncovers uncultured uncut undamaged undaunted undecidable undecided undecideds undefined undemocratic undeniable
undeniably under underage underbrush underclass underclassman underclassmen undercover undercurrent undercurrents
undercut undercuts undercutting underdog underdogs underestimate underestimated underestimates underflow underfoot
undergarment undergarments undergo undergoes undergoing undergone undergrad undergrads undergraduate undergraduates
underground undergrounds undergrowth underhanded underlain underlay underlays underlie underlies underline underlined
underlines underlining underlying undermine undermined undermines undermining underneath underneaths undernourished
underpaid underpants underpass underpasses underpay underpaying underpays underrate underrated underrates underrating
underscore underscored underscores underscoring undershirt undershirts underside undersides understaffed understand
understandable understandably understanding understandings understands understate understated understatement understates
understating understood understudied understudies understudy understudying undertake undertaken undertaker undertakers
undertakes undertaking undertakings undertone undertones undertook undertow undertows underwater underwear underweight
underwent underworld underworlds underwrite underwrites underwriting underwritten underwrote undeserved undesirable
undesirables undetected undetermined undeveloped undid undisclosed undisturbed undo undocumented undoes undoing undoings
undone undoubted undoubtedly undress undressed undresses undressing undue unduly undying unearth unearthed unearthing
unearthly unearths unease uneasier uneasiest uneasily uneasiness uneasy uneconomic uneconomical uneducated unemployable
unemployed unemployment unending unenlightened unequal unequaled unequalled unequally unequivocal unerring unethical
uneven unevenly uneventful unexpected unexpectedly unexplained unfailing unfair unfairer unfairest unfairly unfairness
unfaithful unfamiliar unfashionable unfasten unfastened unfastening unfastens unfavorable unfavourable unfeasible
unfeeling unfilled unfinished unfit unfits unfitted unfitting unfold unfolded unfolding unfolds unforeseen unforgettable
unforgivable unfortunate unfortunately unfortunates unfounded unfriendlier unfriendliest unfriendly unfunny unfurl
unfurled unfurling unfurls ungainlier ungainliest ungainly ungava ungodlier ungodliest ungodly ungrammatical ungrateful
ungratefully unhappier unhappiest unhappily unhappiness unhappy unhealthier unhealthiest unhealthy unheard unhelpful
unholier unholiest unholy unhook unhooked unhooking unhooks unicorn unicorns unicycle unidentified unification unified
unifies uniform uniformed uniforming uniformity uniformly uniforms unify unifying unilateral unilaterally unimaginative
unimportant unimpressed uninformative uninformed uninhabitable uninhibited uninitiated uninspired uninspiring uninsured
unintelligent unintelligible unintended unintentional uninterested uninteresting union unionise unionised unionises
unionising unionize unionized unionizes unionizing unions unique uniquely uniqueness uniquer uniquest unisex unison unit
unitarian unitarianism unitarianisms unitarians unite united unites unities uniting units unity universal universally
universals universe universes universities university unjust unjustifiable unjustified unjustly unkempt unkind unkinder
unkindest unkindlier unkindliest unkindly unkindness unknowingly unknown unknowns unlabeled unlabelled unlawful unleaded
unleash unleashed unleashes unleashing unless unlike unlikelier unlikeliest unlikely unlimited unlisted unload unloaded
unloading unloads unlock unlocked unlocking unlocks unluckier unluckiest unlucky unman unmanned unmanning unmans
unmarked unmarried unmask unmasked unmasking unmasks unmistakable unmistakably unmitigated unmodified unmoved unnamed
unnatural unnaturally unnecessarily unnecessary unnerve unnerved unnerves unnerving unnoticed unobtainable unobtrusive
unoccupied unofficial unofficially unoriginal unorthodox unpack unpacked unpacking unpacks unpaid unparalleled unpick
unpleasant unpleasantly unpleasantness unplug unplugged unplugging unplugs unpopular unpopularity unprecedented
unpredictable unprepared unprincipled unprintable unprivileged unproductive unprofessional unprofitable unprotected
unproven unprovoked unpublished unqualified unquestionable unquestionably unquestioned unravel unraveled unraveling
unravelled unravelling unravels unread unreadable unreal unrealistic unreasonable unreasonably unrecognised unrecognized
unrelated unrelenting unreliability unreliable unremarkable unrepeatable unreserved unreservedly unresolved unresponsive
unrest unrestrained unrestricted unrivaled unrivalled unroll unrolled unrolling unrolls unruffled unrulier unruliest
unruliness unruly unsafe unsafer unsafest unsaid unsanitary unsatisfactory unsatisfied unsavory unsavoury unsay unsaying
unsays unscathed unscheduled unscientific unscrew unscrewed unscrewing unscrews unscrupulous unseasonable unseat
unseated unseating unseats unseemlier unseemliest unseemly unseen unset unsettle unsettled unsettles unsettling
unsightlier unsightliest unsightly unsigned unskilled unsolicited unsolved unsound unsounder unsoundest unspeakable
unspecified unspoken unstable unsteadier unsteadiest unsteady unstoppable unstructured unstuck unsuccessful
unsuccessfully unsuitable unsuited unsung unsupportable unsupported unsure unsuspecting untangle untangled untangles
untangling untenable unthinkable unthinking unthinkingly untidier untidiest untidy untie untied unties until untimelier
untimeliest untimely untiring unto untold untouchable untouchables untouched untoward untrained untried untrue untruer
untruest untrustworthy untruthful untying unusable unused unusual unusually unveil unveiled unveiling unveils unwanted
unwarranted unwary unwashed unwelcome unwell unwieldier unwieldiest unwieldy unwilling unwillingness unwind unwinding
unwinds unwise unwiser unwisest unwitting unwittingly unworkable unworthy unwound unwrap unwrapped unwrapping unwraps
unwritten unyielding unzip unzipped unzipping unzips upanishads upbeat upbeats upbringing upbringings upchuck upchucked
upchucking upchucks upcoming update updated updates updating updike upend upended upending upends upfront upgrade
upgraded upgrades upgrading upheaval upheavals upheld uphill uphills uphold upholding upholds upholster upholstered
upholsterer upholsterers upholstering upholsters upholstery upkeep uplift uplifted uplifting upliftings uplifts upload
upon upped upper uppercase upperclassman upperclassmen uppermost uppers upping uppity upright uprights uprising
uprisings uproar uproars uproot uprooted uprooting uproots ups upscale upset upsets upsetting upshot upshots upside
upstage upstaged upstages upstaging upstairs upstanding upstart upstarted upstarting upstarts upstate upstream upsurge
upsurged upsurges upsurging upswing upswings uptake uptakes uptight uptown upturn upturned upturning upturns upward
upwardly upwards ural urals urania uranium uranus urban urbane urbaner urbanest urchin urchins urdu urey urge urged
urgency urgent urgently urges urging uriah uriel urinate urinated urinates urinating urine urn urns urquhart ursula
ursuline uruguay uruguayan uruguayans urumqi usable usage usages use used useful usefully usefulness useless uselessly
uselessness user users uses usher ushered ushering ushers using ustinov usual usually usurp usurped usurping usurps utah
ute utensil utensils uteri uterus utica utilisation utilise utilised utilises utilising utilitarian utilitarianism
utilities utility utilization utilize utilized utilizes utilizing utmost utopia utopian utopians utopias utrecht utrillo
utter utterance utterances uttered uttering utterly utters uzbek uzbekistan uzi vacancies vacancy vacant vacantly vacate
vacated vacates vacating vacation vacationed vacationer vacationers vacationing vacations vaccinate vaccinated
vaccinates vaccinating vaccination vaccinations vaccine vaccines vacillate vacillated vacillates vacillating vacuous
vacuum vacuumed vacuuming vacuums vaduz vagabond vagabonded vagabonding vagabonds vagaries vagary vagina vaginae vaginal
vagrant vagrants vague vaguely vagueness vaguer vaguest vain vainer vainest vainly valedictorian valedictorians valencia
valentine valentines valentino valet valeted valeting valets valhalla valiant valiantly valid validate validated
validates validating validation validity validly valise valises valium valiums valkyrie valkyries vallejo valletta
valley valleys valois valor valour valparaiso valuable valuables value valued valueless values valuing valve valved
valves valving vampire vampires van vance vancouver vandal vandalise vandalised vandalises vandalising vandalism
vandalize vandalized vandalizes vandalizing vandals vanderbilt vandyke vane vanes vanguard vanguards vanilla vanillas
vanish vanished vanishes vanishing vanishings vanities vanity vanned vanning vanquish vanquished vanquishes vanquishing
vans vanuatu vapor vaporise vaporised vaporises vaporising vaporize vaporized vaporizes vaporizing vapors vapour vapours
varanasi varese vargas variability variable variables variance variances variant variants variation variations varied
varies varieties variety various variously varnish varnished varnishes varnishing varsities varsity vary varying vase
vasectomies vasectomy vaseline vaselines vases vast vaster vastest vastly vastness vasts vat vatican vats vatted vatting
vauban vaughan vault vaulted vaulting vaults veal vector vectors veda vedanta vedas veer veered veering veers vega vegan
vegans vegas vegetable vegetables vegetarian vegetarianism vegetarians vegetation veggie veggies vehement vehemently
vehicle vehicles vehicular veil veiled veiling veils vein veined veining veins vela velcro velcros velocities velocity
velour velvet velvety vend vended vendetta vendettas vending vendor vendors vends veneer veneered veneering veneers
venerable venerate venerated venerates venerating veneration venetian venetians venezuela venezuelan venezuelans
vengeance vengeful venice venison venom venomous vent vented ventilate ventilated ventilates ventilating ventilation
ventilator ventilators venting ventricle ventricles ventriloquism ventriloquist ventriloquists vents venture ventured
ventures venturing venue venues venus venuses venusian veracity veracruz veranda verandas verb verbal verbally verbals
verbatim verbiage verbose verbosity verbs verde verdi verdict verdicts verdun verge verged verges verging verier veriest
verification verified verifies verify verifying veritable vermeer vermin vermont vermonter vernacular vernaculars verne
verona veronese veronica versailles versatile versatility verse versed verses versing version versions versus vertebra
vertebrae vertebrate vertebrates vertical vertically verticals vertices vertigo verve very vespasian vespucci vessel
vessels vest vesta vested vestibule vestibules vestige vestiges vesting vestment vestments vests vesuvius vet veteran
veterans veterinarian veterinarians veterinaries veterinary veto vetoed vetoes vetoing vets vetted vetting vex vexation
vexations vexed vexes vexing via viability viable viaduct viaducts viagra vial vials vibe vibes vibrant vibrate vibrated
vibrates vibrating vibration vibrations vicar vicarious vicariously vicars vice viced vices vichy vicing vicinity
vicious viciously vicksburg vicky victim victimisation victimise victimised victimises victimising victimization
victimize victimized victimizes victimizing victims victor victoria victorian victorians victories victorious victors
victory victrola video videocassette videocassettes videos videotape videotaped videotapes videotaping vie vied vienna
viennese vientiane vies vietcong vietminh vietnam vietnamese view viewed viewer viewers viewing viewings viewpoint
viewpoints views vigil vigilance vigilant vigilante vigilantes vigils vigor vigorous vigorously vigour viking vikings
vila vile viler vilest vilified vilifies vilify vilifying villa village villager villagers villages villain villainies
villainous villains villainy villas villon vilnius vindicate vindicated vindicates vindicating vindication vindications
vindictive vine vinegar vineland vines vineyard vineyards vintage vintages vinyl vinyls viola violas violate violated
violates violating violation violations violence violent violently violet violets violin violinist violinists violins
viper vipers viral virgil virgin virginia virginian virginians virginity virgins virgo virgos virile virility virtual
virtually virtue virtues virtuoso virtuous virtuously virulent virus viruses visa visaed visage visages visaing visas
visayans viscosity viscous vise vised vises vishnu visibility visible visibly visigoth vising vision visionaries
visionary visioned visioning visions visit visitation visitations visited visiting visitor visitors visits visor visors
vista vistas vistula visual visualise visualised visualises visualising visualize visualized visualizes visualizing
visually visuals vital vitality vitally vitamin vitamins vitriolic vivacious vivaciously vivacity vivaldi vivian vivid
vivider vividest vividly vivisection vladimir vladivostok vlaminck vocabularies vocabulary vocal vocalist vocalists
vocals vocation vocational vocations vociferous vociferously vodka vogue vogues voice voiced voices voicing void voided
voiding voids volatile volatility volcanic volcano volcanoes volga volgograd volition volley volleyball volleyballs
volleyed volleying volleys volt volta voltage voltages voltaire volts volume volumes voluminous voluntaries voluntarily
voluntary volunteer volunteered volunteering volunteers voluptuous vomit vomited vomiting vomits voodoo voodooed
voodooing voodoos voracious voracity voronezh vortex vortexes vote voted voter voters votes voting vouch vouched voucher
vouchers vouches vouching vow vowed vowel vowels vowing vows voyage voyaged voyager voyagers voyages voyaging voyeur
voyeurism voyeurs vulcan vulgar vulgarer vulgarest vulgarities vulgarity vulgate vulgates vulnerability vulnerable
vulture vultures vying wabash wackier wackiest wacky waco wad wadded wadding waddle waddled waddles waddling wade waded
wades wading wads wafer wafers waffle waffled waffles waffling waft wafted wafting wafts wag wage waged wager wagered
wagering wagers wages wagged wagging waging wagner wagnerian wagon wagons wags wahhabi waif waifs waikiki wail wailed
wailing wails waist waistband waistbands waistline waistlines waists wait waited waiter waiters waiting waitress
waitresses waits waive waived waiver waivers waives waiving wake waked waken wakened wakening wakens wakes waking
waksman waldensian waldheim wales walesa walk walked walker walkers walking walkman walkout walkouts walks wall wallace
walled wallenstein waller wallet wallets walling wallis walloon wallop walloped walloping wallops wallow wallowed
wallowing wallows wallpaper wallpapered wallpapering wallpapers walls walnut walnuts walpurgisnacht walrus walruses
walter walters waltz waltzed waltzes waltzing wan wand wander wandered wanderer wanderers wandering wanders wands wane
waned wanes waning wanna wannabe wannabes wanner wannest want wanted wanting wanton wantoned wantoning wantons wants war
warble warbled warbles warbling ward warded warden wardens warding wardrobe wardrobes wards ware warehouse warehoused
warehouses warehousing wares warfare warhead warheads warhol warier wariest warily warlike warlock warlocks warlord
warlords warm warmed warmer warmest warming warmly warmonger warmongering warmongers warms warmth warn warned warning
warnings warns warp warpath warpaths warped warping warps warrant warranted warrantied warranties warranting warrants
warranty warrantying warred warren warrens warring warrior warriors wars warsaw warship warships wart wartime warts
warwick wary was wash washable washables washbasin washbasins washcloth washcloths washed washer washers washes washing
washings washington washingtonian washingtonians washout washouts washroom washrooms wasp wasps wassermann wastage waste
wastebasket wastebaskets wasted wasteful wastefully wasteland wastelands wastes wasting watch watchdog watchdogs watched
watches watchful watching watchmaker watchmakers watchman watchmen watchword watchwords water waterbed waterbeds
waterbury watercolor watercolors watercolour watercolours watered waterfall waterfalls waterford waterfront waterfronts
watergate waterier wateriest watering waterlogged waterloo waterloos watermark watermarked watermarking watermarks
watermelon watermelons waterproof waterproofed waterproofing waterproofs waters watershed watersheds watertight waterway
waterways waterworks watery watson watt watteau watts watusi waugh wave waved waveform wavelength wavelengths waver
wavered wavering wavers waves wavier waviest waving wavy wax waxed waxes waxier waxiest waxiness waxing waxy way waylaid
waylay waylaying waylays wayne ways wayside waysides wayward weak weaken weakened weakening weakens weaker weakest
weakling weaklings weakly weakness weaknesses wealth wealthier wealthiest wealthy wean weaned weaning weans weapon
weaponry weapons wear wearied wearier wearies weariest wearily weariness wearing wearisome wears weary wearying weasel
weaseled weaseling weaselled weaselling weasels weather weathered weathering weathers weave weaved weaver weavers weaves
weaving web webb webbed webbing weber webs website websites webster websters wed wedded wedder wedding weddings wedge
wedged wedges wedging wedgwood wedlock wednesday wednesdays weds wee weed weeded weedier weediest weeding weeds weedy
weeing week weekday weekdays weekend weekended weekending weekends weeklies weekly weeknight weeknights weeks weep
weeping weeps weer wees weest wehrmacht weigh weighed weighing weighs weight weighted weightier weightiest weighting
weightless weightlessness weightlifter weightlifters weightlifting weights weighty weird weirder weirdest weirdness
weirdo weirdos weizmann welcome welcomed welcomes welcoming weld welded welder welders welding welds welfare well welled
welles welling wellington wellingtons wells welsh welshed welshes welshing welshman welshmen welt welted welter weltered
weltering welters welting welts went wept were werewolf werewolves wesley wesleyan wessex west westbound westerlies
westerly western westerner westerners westernise westernised westernises westernising westernize westernized westernizes
westernizing westerns westinghouse westminster westphalia wests westward westwards wet wetback wetbacks wets wetter
wettest wetting whack whacked whacking whacks whale whaled whaler whalers whales whaling wham whammed whamming whams
wharf wharton wharves what whatever whats whatsoever wheat wheedle wheedled wheedles wheedling wheel wheelbarrow
wheelbarrows wheelchair wheelchairs wheeled wheeling wheels wheeze wheezed wheezes wheezing when whence whenever whens
where whereabouts whereas whereby wherein wheres whereupon wherever wherewithal whet whether whets whetted whetting whew
which whichever whiff whiffed whiffing whiffs whig whigs while whiled whiles whiling whilst whim whimper whimpered
whimpering whimpers whims whimsical whine whined whiner whiners whines whining whinnied whinnies whinny whinnying whip
whiplash whiplashes whipped whipping whippings whips whir whirl whirled whirling whirlpool whirlpools whirls whirlwind
whirlwinds whirr whirred whirring whirrs whirs whisk whisked whisker whiskered whiskers whiskey whiskeys whiskies
whisking whisks whisky whiskys whisper whispered whispering whispers whistle whistled whistler whistles whistling
whitaker white whitehall whitehead whitehorse whiten whitened whiteness whitening whitens whiter whites whitest
whitewash whitewashed whitewashes whitewashing whitman whitney whitsunday whitsundays whittier whittle whittled whittles
whittling whiz whizz whizzed whizzes whizzing who whoa whodunit whodunits whoever whole wholehearted wholeheartedly
wholes wholesale wholesaled wholesaler wholesalers wholesales wholesaling wholesome wholly whom whoop whooped whooping
whoops whoosh whooshed whooshes whooshing whopper whoppers whore whores whose why whys wicca wichita wick wicked
wickeder wickedest wickedly wickedness wicker wickers wicket wickets wicks wide widely widen widened widening widens
wider widespread widest widow widowed widower widowers widowing widows width widths wield wielded wielding wields wiener
wieners wife wig wigged wigging wiggle wiggled wiggles wiggling wigs wigwam wigwams wilberforce wild wildcat wildcats
wildcatted wildcatting wilde wilder wilderness wildernesses wildest wildfire wildfires wildlife wildly wildness wilds
wile wiles wilful wilfully wilier wiliest wilkes wilkins will willard willed willemstad willful willfully william
williams williamsburg williamson willing willingly willingness willow willows willowy willpower wills wilmington wilson
wilsonian wilt wilted wilting wilton wilts wily wimp wimpier wimpiest wimps wimpy win wince winced winces winch winched
winches winchester winching wincing wind windbreaker windbreakers winded windfall windfalls windhoek windier windiest
winding windmill windmilled windmilling windmills window windowing windowpane windowpanes windows windowsill windowsills
windpipe windpipes winds windscreen windscreens windshield windshields windsor windsors windsurf windsurfed windsurfing
windsurfs windswept windy wine wined wineglass wineglasses wines winesap wing winged wingers winging wings wingspan
wingspans wingtip wingtips wining wink winked winking winks winnebago winner winners winnie winning winnings winnipeg
wino winos wins winsome winsomer winsomest winter wintered wintering winters wintertime wintrier wintriest wintry wipe
wiped wiper wipers wipes wiping wire wired wires wiretap wiretapped wiretapping wiretaps wirier wiriest wiring wiry
wisconsin wisconsinite wisconsinites wisdom wise wisecrack wisecracked wisecracking wisecracks wisely wiser wises wisest
wish wishbone wishbones wished wishes wishful wishing wisp wispier wispiest wisps wispy wist wistful wistfully wit witch
witchcraft witched witches witching with withdraw withdrawal withdrawals withdrawing withdrawn withdraws withdrew wither
withered withering withers withheld withhold withholding withholds within without withstand withstanding withstands
withstood witless witness witnessed witnesses witnessing wits wittgenstein witticism witticisms wittier wittiest witting
witty witwatersrand wive wives wiz wizard wizards wizened wobble wobbled wobbles wobblier wobbliest wobbling wobbly woe
woebegone woes wok woke woken woks wolf wolfe wolfed wolff wolfing wolfs wollongong wolsey wolves woman womanhood
womankind womb wombat wombats wombs women won wonder wondered wonderful wonderfully wondering wonderland wonderlands
wonders wondrous wont woo wood woodchuck woodchucks wooded wooden woodener woodenest woodier woodies woodiest wooding
woodland woodlands woodpecker woodpeckers woods woodsman woodsmen woodwind woodwinds woodwork woody wooed woof woofed
woofing woofs wooing wool woolen woolens woolf woollen woollens woollier woollies woolliest woolly woolworth woos
woozier wooziest woozy worcester worcesters worcestershire word worded wordier wordiest wording wordings words
wordsworth wordy wore work workable workaholic workaholics workbench workbenches workbook workbooks worked worker
workers workfare workforce working workings workload workloads workman workmanlike workmanship workmen workout workouts
workplace works worksheet worksheets workshop workshops workstation workstations world worldlier worldliest worldly
worlds worldwide worm wormed wormhole wormholes worming worms worn worried worries worrisome worry worrying worryings
worse worsen worsened worsening worsens worship worshiped worshiper worshipers worshiping worshipped worshipper
worshippers worshipping worships worst worsted worsting worsts worth worthier worthies worthiest worthless worthwhile
worthy wot wotan would woulds wound wounded wounder wounding wounds wove woven wow wowed wowing wows wrangle wrangled
wrangler wranglers wrangles wrangling wrap wrapped wrapper wrappers wrapping wrappings wraps wrath wreak wreaked
wreaking wreaks wreath wreathe wreathed wreathes wreathing wreaths wreck wreckage wrecked wrecker wrecking wrecks wren
wrench wrenched wrenches wrenching wrens wrest wrested wresting wrestle wrestled wrestler wrestlers wrestles wrestling
wrests wretch wretched wretcheder wretchedest wretches wriggle wriggled wriggles wriggling wright wring wringer wringers
wringing wrings wrinkle wrinkled wrinkles wrinkling wrist wrists wristwatch wristwatches writ writable write writer
writers writes writhe writhed writhes writhing writing writings writs written wroclaw wrong wrongdoer wrongdoers
wrongdoing wrongdoings wronged wronger wrongest wrongful wrongfully wronging wrongly wrongs wrote wrought wrung wry
wryer wryest wryly wuhan wyatt wyeth wyoming wyomingite wyomingites xanadu xanthippe xavier xenophobia xenophobic
xenophon xerox xeroxes xerxes xhosa ximenes xmas xmases xylophone xylophones yacht yachted yachting yachts yahoo yahweh
yak yakima yakked yakking yaks yakut yakutsk yale yalta yalu yam yamoussoukro yams yang yangon yangtze yank yanked
yankee yankees yanking yanks yaounde yap yapped yapping yaps yaqui yard yards yardstick yardsticks yarmulke yarmulkes
yarn yarns yaroslavl yates yawn yawned yawning yawns yeah yeahs year yearbook yearbooks yearlies yearling yearlings
yearly yearn yearned yearning yearnings yearns years yeast yeasts yeats yekaterinburg yell yelled yelling yellow
yellowed yellower yellowest yellowing yellowish yellowknife yellows yellowstone yells yelp yelped yelping yelps yeltsin
yemen yemeni yemenis yen yenisei yens yep yeps yerevan yes yeses yessed yessing yest yesterday yesterdays yet yeti yew
yews yggdrasil yiddish yield yielded yielding yields yippee ymir yodel yodeled yodeling yodelled yodelling yodels yoga
yogurt yogurts yoke yoked yokel yokels yokes yoking yokohama yolk yolks yonder yonkers york yorkie yorkshire yorktown
yoruba you young younger youngest youngster youngsters youngstown your yours yourself yourselves yous youth youthful
youths yowl yowled yowling yowls ypres ypsilanti yucatan yuck yuckier yuckiest yucky yugoslav yugoslavia yugoslavian
yugoslavians yukon yule yules yuletide yuletides yum yuma yummier yummiest yummy yuppie yuppies zagreb zaire zairian
zambezi zambia zambian zambians zamboni zamora zanier zanies zaniest zany zanzibar zap zapata zaporozhye zapotec zapped
zapping zaps zeal zealous zealously zebedee zebra zebras zechariah zelig zen zenith zeniths zens zephaniah zephyrus
zeroed zeroing zest zests zeta zeus zhengzhou zhukov ziegfeld zigzag zigzagged zigzagging zigzags zillion zillions
zimbabwe zimbabwean zimbabweans zinc zincked zincking zincs zinfandel zion zionism zionisms zionist zionists zions zip
ziploc zipped zipper zippered zippering zippers zipping zips zit zits zodiac zodiacs zola zollverein zoloft zomba zombie
zombies zone zoned zones zoning zoo zoological zoologist zoologists zoology zoom zoomed zooming zooms zoos zorn
zoroaster zoroastrian zoroastrianism zsigmondy zucchini zucchinis zulu zulus zuni zworykin
)"
