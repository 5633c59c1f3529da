/**
 * The bundled pictures, by their names in Fluent Emoji. A saved deck refers to one as `set/NAME`, so
 * none may ever be taken out.
 */
export const PICTURE_NAMES: readonly string[] = `
  ghost alien robot clown-face red-heart leg foot ear nose brain tooth bone eye mouth teacher farmer
  cook astronaut firefighter police-officer princess santa-claus

  monkey gorilla dog wolf fox raccoon cat lion tiger moose donkey horse unicorn zebra deer cow pig
  ewe goat camel llama giraffe elephant rhinoceros hippopotamus mouse hamster rabbit chipmunk beaver
  hedgehog bat bear koala panda sloth otter kangaroo badger turkey chicken rooster baby-chick bird
  penguin dove eagle duck swan owl feather flamingo peacock parrot goose frog crocodile turtle lizard
  snake dragon sauropod t-rex whale dolphin seal fish shark octopus spiral-shell jellyfish crab
  snail butterfly ant honeybee beetle lady-beetle spider spider-web worm

  rose sunflower tulip seedling evergreen-tree deciduous-tree palm-tree cactus four-leaf-clover
  maple-leaf nest-with-eggs mushroom

  grapes melon watermelon tangerine lemon banana pineapple red-apple pear peach cherries strawberry
  blueberries kiwi-fruit tomato coconut avocado eggplant potato carrot ear-of-corn bell-pepper
  cucumber broccoli garlic onion bread croissant pancakes cheese-wedge hamburger french-fries pizza
  hot-dog sandwich taco egg green-salad popcorn butter salt cooked-rice spaghetti sushi
  soft-ice-cream doughnut cookie birthday-cake cupcake pie chocolate-bar candy lollipop honey-pot
  baby-bottle glass-of-milk hot-beverage teapot clinking-glasses fork-and-knife spoon

  globe-showing-europe-africa world-map compass mountain volcano beach-with-umbrella desert-island
  house hospital school factory castle church fountain tent playground-slide ferris-wheel circus-tent
  locomotive train tram bus ambulance fire-engine police-car taxi automobile delivery-truck tractor
  motorcycle bicycle kick-scooter skateboard fuel-pump vertical-traffic-light stop-sign anchor
  sailboat canoe ship airplane parachute helicopter rocket flying-saucer luggage hourglass-done watch
  alarm-clock crescent-moon thermometer sun ringed-planet star cloud cloud-with-rain tornado rainbow
  umbrella high-voltage snowflake snowman fire droplet water-wave

  jack-o-lantern christmas-tree fireworks balloon party-popper ribbon wrapped-gift ticket trophy
  sports-medal soccer-ball basketball volleyball tennis bowling ping-pong ice-skate skis sled
  bullseye kite magic-wand video-game game-die puzzle-piece teddy-bear chess-pawn artist-palette yarn

  glasses necktie t-shirt jeans scarf gloves coat socks dress handbag backpack running-shoe
  womans-boot crown top-hat graduation-cap billed-cap ring gem-stone bell musical-notes microphone
  headphone radio saxophone trumpet accordion guitar musical-keyboard violin drum flute mobile-phone
  battery laptop abacus television camera magnifying-glass-tilted-left candle light-bulb flashlight
  open-book coin envelope package pencil paintbrush crayon paperclip straight-ruler scissors locked
  key hammer axe carpentry-saw wrench magnet ladder test-tube microscope telescope stethoscope door
  mirror window bed chair bathtub broom basket bucket soap toothbrush shopping-cart

  red-circle orange-circle yellow-circle green-circle blue-circle purple-circle red-square
  yellow-square green-square blue-square red-triangle
`
  .trim()
  .split(/\s+/);
