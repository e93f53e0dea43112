---The built-in word list: everyday words, in a paragraph for each length from 3 to 15.
return [[
ace act add age aim air ant ape arm art ash ask axe bad bag bar bat bed bee big bin bit bow box boy
bud bug bun bus buy cab cap car cat cow cry cub cup cut day den dig dog dot dry ear eat eel egg elf
elk elm end eye fan far fee fig fin fit fix fly fog fox fun fur gap gas gem gum gym hat hay hen hip
hop hot hug hut ice ink inn ivy jam jar jaw jet job jog joy jug key kid kit lap law leg lid lip log
low map mat mix mop mud mug nap net new nod nut oak oar odd oil old owl pan paw pea pen pet pie pig
pin pot ram rat red rib row rub rug run sad saw sea sew shy sit six ski sky son spy sum sun tag tap
tax tea ten tie tin toe top toy tub van vet wax web wet wig win yak yes zip zoo

able acid arch army aunt baby back bake ball band bank barn bath bead beak bean bear beef bell belt
bend bike bird bite blue boat body boil bold bone book boot bowl bulb bush busy cage cake calf calm
camp card cart cash cave chef chin city clap clay club clue coal coat code coin cold comb cook cool
copy cork corn crab crew crop crow cube curl dark dawn deck deep deer desk dice dish dive doll door
dove draw drum duck dust east easy echo edge face fact fair farm fast fern film fire fish flag foam
fold food foot fork frog fuel game gate gift girl glad glow glue goal goat gold golf grin hair half
hall hand harp hawk heat herb hero hide hike hill hint hive home hood hook hope horn hour huge idea
iron jazz joke jump kind king kite knee knot lake lamb lamp land lava lawn lazy leaf lime line lion
list loaf lock loud luck mail mask maze meal menu milk mint mist mole moon moss moth nail name navy
neck nest news nose note oval oven page palm park path pear pine pink pipe plan play plum poem pond
pony pool quiz race raft rain rice ring road rock roof room root rope rose ruby safe sail salt sand
seal seed ship shoe shop silk sing sink snow soap sock sofa soft song soup star swan swim tail tall
taxi team tent tide time toad town tray tree trip tuba tune twin vase vest vine vote walk wall warm
wasp wave week west wind wing wish wolf wood wool word worm yard yarn yawn year yolk zero zone

about acorn actor adult alarm album alley angel angle ankle apple apron arrow atlas attic award
bacon badge bagel baker banjo basin beach beard bench berry birch black blade blank blend blink
block bloom board bonus brain brave bread brick bride brook broom brown brush build bunch cabin
cable camel canal candy canoe cargo chain chair chalk charm chart cheek cheer chess chest chief
child choir cider class clean clerk cliff climb clock cloth cloud clown coach coast cocoa comet
coral couch count crane cream crisp crowd crown crumb crust curve cycle dairy daisy dance diary
dizzy dough dozen drain drama dream dress drill drink drive eagle early earth easel elbow empty
enjoy equal fable fairy feast fence ferry fever field flame flash flock flood floor flour flute
focus frame fresh frost fruit fudge funny ghost giant glass globe glove goose grain grape graph
grass gravy green group guard guest guide habit happy heart heavy hedge hobby honey horse hotel
house igloo image ivory jeans jelly jewel judge juice kayak knife knock koala label ladle laugh
layer learn lemon level light lilac linen llama lodge lucky lunch magic mango maple march match
mayor medal melon metal model money month moose motor mouse mouth movie music night noise north
novel nurse ocean olive onion opera orbit otter paint panda paper party pasta patch peace peach
pearl pedal penny phone photo piano piece pilot pizza place plane plant plate point porch pound
price prize proud pupil puppy purse queen quick quiet quilt radio ranch raven reach relax rhyme
ridge river roast robin robot round royal ruler salad sauce scale scarf scene score shade shape
shark sheep sheet shelf shell shirt shore skate skirt sleep slice slide slope smile smoke snack
snail snake solid sound south space spade spark speed spell spice spoon sport stage stair stamp
steam steel stick stone stool storm story stove straw sugar sunny swamp sweet swing sword syrup
table taste teach thank thorn thumb tiger toast tooth torch towel tower track trail train treat
trick truck trunk trust tulip uncle value video visit voice wagon waltz watch water whale wheat
wheel whisk white witch woman world wrist write yacht young zebra

absent action advice almond anchor animal answer arcade artist autumn avenue badger bakery ballet
bamboo banana banner barber barrel basket beaver beetle better bottle bottom bounce branch breeze
bridge bright bronze bubble bucket budget bundle burrow butter button cactus camera candle canvas
canyon carpet carrot castle cattle celery cellar cereal chance change cheese cherry choice church
cinema circle circus clever closet clover cobweb coffee collar column cookie copper corner cotton
cousin cradle crayon custom dancer danger desert design dinner doctor dollar donkey double dragon
drawer driver eleven engine escape fabric falcon family famous farmer father fiddle figure finger
flight flower folder forest fossil freeze friend frozen future galaxy garage garden garlic gentle
ginger glider golden gravel ground guitar hammer handle health helmet hiccup hockey honest hunger
insect island jacket jaguar jigsaw jungle kennel kettle kitten knight ladder lagoon laptop launch
leader legend lesson letter liquid listen lizard locket magnet marble market meadow melody memory
middle minute mirror mitten modern moment monkey mother muffin muscle museum napkin narrow nature
needle nephew noodle number object office orange orchid oxygen oyster paddle palace parade parcel
parent parrot pastry peanut pebble pencil people pepper pickle picnic pigeon pillow pirate planet
player pocket poetry polish polite potato powder prince puddle puppet purple puzzle rabbit racket
radish raisin reason recipe record rescue reward rhythm ribbon riddle rocket saddle sailor salmon
sandal saucer school screen season secret shadow shovel shower signal silver simple singer sister
sketch sleeve smooth sneeze soccer speech spider spiral splash sponge spring square stable statue
stream street string stripe strong summer sunset supper switch symbol tailor temple tennis thirty
thread throne ticket timber toffee tomato tongue travel trophy tunnel turkey turnip turtle twelve
valley velvet violet violin voyage waffle waiter wallet walnut walrus weasel window winner winter
wisdom wizard wonder writer yellow zigzag zipper

account acrobat address airport amazing ancient antenna apricot article athlete avocado bagpipe
balance balcony balloon bandage bargain bathtub battery bedroom bedtime believe bicycle biology
biscuit blanket blossom bonfire bouquet bravery brother buffalo builder cabbage cabinet captain
caramel caravan careful cartoon ceiling century channel chapter cheetah chicken chimney climate
coconut collect college comfort company compass concert costume cottage country courage cricket
crystal cupcake curious curtain cushion custard cyclist dentist dessert diamond dolphin doorway
drawing drizzle eclipse economy emerald evening example explore eyebrow factory fantasy fashion
feather feeling fiction firefly fishing fortune forward freedom freezer gallery general giraffe
glacier glitter goggles gorilla grammar gravity grocery habitat haircut hallway hammock hamster
handbag harmony harvest healthy helpful history holiday horizon husband iceberg imagine journal
journey juggler justice ketchup kingdom kitchen lantern laundry leather leopard lettuce library
lobster luggage lullaby machine mailbox mammoth manager measure mermaid message million mineral
miracle mixture monster morning mustard mystery natural network nothing nursery oatmeal octopus
opinion orchard ostrich outside package painter pancake panther parsley partner passage patient
pattern payment peacock pelican penguin perfect perfume picture pioneer plastic playful plumber
popcorn popular postage pottery present pretzel printer problem project promise pudding pumpkin
pyramid quarter raccoon railway rainbow reptile respect rooster sandbox sardine sausage scarlet
science scooter seagull seaweed shampoo shelter silence skyline slipper snowman soldier sparrow
speaker special spinach stadium station stomach strange student subject success sunrise surface
sweater tadpole teacher thimble thunder toaster tornado tourist tractor traffic trouble trumpet
tugboat twinkle unicorn uniform vanilla vehicle victory village vinegar visitor volcano walkway
weather wedding weekend welcome whisper whistle witness

absolute accident activity airplane alphabet antelope anywhere applause aquarium armchair asteroid
audience backpack backyard barbecue baseball bathroom beginner birthday blizzard bookcase bookmark
boundary bracelet broccoli building business calendar campfire cardigan carnival carriage category
ceremony champion cheerful chemical chestnut children chipmunk cinnamon clarinet clothing computer
confetti continue creature crescent crossing cucumber cupboard customer daffodil darkness daughter
daydream daylight decorate delivery dinosaur director discover distance document doorbell doorstep
doughnut downhill dumpling eggplant election electric elephant elevator engineer entrance envelope
equation evidence exercise explorer familiar festival firewood firework flamingo football footstep
fountain fraction friendly frontier generous goldfish graceful grateful greeting handsome hardware
hazelnut headline hedgehog homework honeybee hospital hydrogen industry innocent internet inventor
kangaroo keyboard kindness landmark language laughter lavender lemonade lifeboat location magazine
magician mandolin marathon material meatball mechanic medicine midnight molecule mosquito mountain
movement mushroom musician necklace notebook occasion omelette opposite ordinary original ornament
outdoors overcoat painting parakeet passport patience peaceful pharmacy pinwheel platform pleasant
portrait position possible postcard practice princess property question railroad raincoat raindrop
reindeer relative remember research sailboat sandwich sapphire saucepan schedule scissors seashell
seashore sentence shepherd shipyard shoelace shopping shoulder sidewalk skeleton snowball software
solution souvenir squirrel stairway standard starfish stranger strength suitcase sunlight sunshine
surprise swimming teaspoon teenager thousand together tomorrow tortoise treasure triangle trombone
tropical trousers twilight umbrella universe vacation valuable vineyard wardrobe wildlife windmill
woodland workshop yourself

accordion adventure afternoon agreement alligator ambulance amusement apartment architect artichoke
asparagus astronaut astronomy attention avalanche badminton ballerina beautiful beginning biography
blackbird blueberry bookshelf boomerang breakfast briefcase brilliant bulldozer bumblebee buttercup
butterfly cafeteria candidate cardboard carpenter cathedral celebrate centipede challenge chameleon
character chemistry childhood chocolate classroom clockwork coastline community companion condition
confident continent courtyard cranberry crocodile crossword curiosity dandelion dangerous delicious
dentistry detective different difficult direction discovery dragonfly education emergency encourage
equipment excellent expensive fantastic farmhouse fireplace fisherman footprint furniture gardening
gentleman geography hairbrush hamburger handshake happiness harmonica hibernate horseshoe hourglass
household hurricane important invention invisible jellyfish knowledge landscape librarian lifeguard
lightning limestone marmalade microwave moonlight narrative newspaper nightmare notepaper nutrition
orchestra overnight parachute paragraph passenger pineapple porcupine president principal professor
raspberry rectangle rehearsal riverbank satellite saxophone scarecrow scientist scrapbook sculpture
secretary shipwreck signature snowflake snowstorm something spaceship spaghetti spectator spotlight
staircase starlight stopwatch structure submarine sunflower sunscreen surfboard tangerine telephone
telescope therefore toothache toothpick transport treadmill underwear vegetable volunteer warehouse
waterfall wonderful xylophone yesterday

accountant additional adjustment admiration aftershave afterwards ambassador applesauce appreciate
arithmetic assignment atmosphere attraction auditorium background basketball binoculars birthplace
blackberry blackboard blacksmith bookkeeper calculator cappuccino chalkboard chandelier cheesecake
chimpanzee chopsticks collection combustion comparison compliment conclusion conference confidence
connection convenient crossroads decoration definition department dictionary difference discussion
dishwasher downstairs earthquake electrical employment enthusiasm especially everything everywhere
excitement exhibition expedition experience experiment expression flashlight foundation friendship
generation generosity government graduation grandchild grapefruit greenhouse gymnastics handlebars
headphones helicopter hemisphere horizontal impossible impression incredible individual ingredient
instrument invitation journalist laboratory leadership lighthouse literature locomotive mayonnaise
membership microphone microscope motorcycle mysterious navigation nutcracker paintbrush pedestrian
peppermint percentage permission photograph playground population possession prediction profession
protection reasonable reflection remarkable restaurant rhinoceros sandcastle screenplay silverware
skateboard skyscraper spacecraft springtime stationery strawberry successful suggestion sunglasses
sweatshirt tablecloth tablespoon tambourine technology television thoughtful toothbrush toothpaste
tournament trampoline typewriter understand underwater university vocabulary volleyball watermelon
waterproof wheelchair wilderness wildflower windshield woodpecker wristwatch

achievement adventurous agriculture alternative anniversary application appointment arrangement
association beautifully blockbuster businessman calculation candlelight candlestick caterpillar
cauliflower celebration certificate cheerleader combination comfortable commentator communicate
competition composition concentrate consequence convenience cooperation countryside demonstrate
description destination development educational electrician electricity engineering environment
examination explanation exploration fascinating fingerprint firefighter forgiveness furthermore
gingerbread grandfather grandmother grandparent grasshopper hairdresser handwriting hospitality
housekeeper hummingbird imagination immediately improvement independent information inspiration
instruction intelligent interesting lightweight magnificent maintenance marshmallow masterpiece
mathematics measurement mountaineer necessarily nightingale observation observatory opportunity
outstanding paperweight partnership performance personality photography planetarium pomegranate
possibility preparation punctuation rattlesnake recognition rectangular requirement reservation
responsible salespeople scholarship screwdriver sightseeing spectacular springboard stethoscope
storyteller supermarket temperature thermometer thunderbolt traditional translation trustworthy
underground wheelbarrow windsurfing

abbreviation accidentally advantageous affectionate alphabetical announcement anticipation
appreciation architecture astonishment breakthrough breathtaking butterscotch championship
cheeseburger circumstance civilization commonwealth compensation complication concentrated
congratulate conservation considerable construction contribution conversation deliberately
disagreement disappointed distribution encyclopedia entertaining enthusiastic experimental
extinguisher handkerchief headquarters hippopotamus housekeeping housewarming illustration
independence intelligence intersection introduction investigator irresistible kaleidoscope
kindergarten manufacturer mathematical mountainside multilingual neighborhood nevertheless
occasionally organization overwhelming particularly perseverance photographer prescription
presentation professional receptionist refreshments refrigerator registration relationship
satisfaction significance snowboarding stepdaughter storytelling subscription successfully
surprisingly surroundings thanksgiving thunderstorm transmission unbelievable unexpectedly
veterinarian weightlifter

accommodation administrator advertisement approximately archaeologist authorization autobiography
automatically certification chrysanthemum circumference collaboration communication compassionate
complimentary comprehension concentration confectionery consciousness consideration constellation
contradiction demonstration determination disappearance disappointing embarrassment encouragement
entertainment environmental establishment extraordinary forgetfulness grandchildren granddaughter
hieroglyphics imaginatively inconvenience international investigation knowledgeable mathematician
metamorphosis meteorologist miscellaneous misunderstand parallelogram participation precipitation
pronunciation qualification questionnaire reinforcement revolutionary schoolteacher skateboarding
sophisticated sportsmanship superstitious thunderstruck traditionally uncomfortable understanding
unforgettable unfortunately unpredictable ventriloquist weightlifting

accomplishment acknowledgment administration alphabetically archaeological cardiovascular
characteristic circumnavigate classification correspondence disappointment distinguishing
experimentally generalization identification implementation infrastructure interpretation
lightheartedly misinformation mountaineering multiplication neighborliness overpopulation
photosynthesis recommendation reconciliation reconstruction rehabilitation representation
representative responsibility scientifically simultaneously superintendent thoughtfulness
transformation transportation understandable understatement unenthusiastic unprofessional
unquestionable unsuccessfully weightlessness wholeheartedly

confidentiality congratulations conscientiously conservationist dissatisfaction experimentation
extracurricular extraordinarily incompatibility inconsequential instantaneously instrumentalist
interchangeable internationally invulnerability misapprehension mischievousness notwithstanding
personification physiotherapist procrastination resourcefulness straightforward sympathetically
technologically thoughtlessness troubleshooting trustworthiness unconditionally unconsciousness
underprivileged unintentionally unsophisticated
]]
