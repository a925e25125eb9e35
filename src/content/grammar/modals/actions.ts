import type { Banks } from "../../../engine/grammar/pattern";
import { list, rows } from "./rows";

export const ACTIONS: Banks = {
  /** Free of pronouns, so that they suit any subject. */
  advice: rows(
    "base|s|rest",
    `drink|drinks|more water
    eat|eats|more fruit
    go|goes|to bed earlier
    read|reads|more books
    join|joins|a sports club
    take|takes|a short break
    wear|wears|a warmer coat
    keep|keeps|a diary
    learn|learns|to cook
    spend|spends|more time outside
    ask|asks|the teacher for help
    make|makes|a list
    save|saves|some money
    get|gets|more exercise
    try|tries|a new hobby
    buy|buys|a good dictionary
    walk|walks|to school
    start|starts|the project today`,
  ),
  /** Each can follow a stated time, past or future. */
  chore: rows(
    "base|s|done|ing|rest",
    `clean|cleans|cleaned|cleaning|the kitchen
    wash|washes|washed|washing|the car
    water|waters|watered|watering|the plants
    return|returns|returned|returning|the library books
    finish|finishes|finished|finishing|the science project
    buy|buys|bought|buying|the train tickets
    sweep|sweeps|swept|sweeping|the floor
    fix|fixes|fixed|fixing|the bike
    paint|paints|painted|painting|the fence
    cut|cuts|cut|cutting|the grass
    write|writes|written|writing|a book report
    take|takes|taken|taking|the cat to the vet
    pack|packs|packed|packing|the suitcases
    do|does|done|doing|the shopping`,
  ),
  /** No past here is also a participle in any dictionary, as “drank” and “forgot” are. */
  irregular: rows(
    "base|past|done|rest",
    `go|went|gone|to the meeting
    go|went|gone|to the library
    take|took|taken|the early train
    take|took|taken|some photos
    write|wrote|written|a thank-you letter
    eat|ate|eaten|a bigger breakfast
    see|saw|seen|a doctor
    give|gave|given|the keys back
    speak|spoke|spoken|to the coach
    choose|chose|chosen|an easier book
    wear|wore|worn|a warmer coat
    do|did|done|the homework
    come|came|come|to the party
    throw|threw|thrown|the old bread away`,
  ),
  outing: rows(
    "base|s|past|rest",
    `go|goes|went|swimming
    go|goes|went|for a bike ride
    visit|visits|visited|the museum
    play|plays|played|tennis
    bake|bakes|baked|a cake
    have|has|had|a picnic
    walk|walks|walked|to the lake
    watch|watches|watched|a comedy
    make|makes|made|pancakes
    go|goes|went|to the beach
    fly|flies|flew|a kite
    visit|visits|visited|the zoo`,
  ),
  skill: rows(
    "base|s|rest",
    `play|plays|the piano
    play|plays|the guitar
    play|plays|chess
    speak|speaks|Japanese
    speak|speaks|French
    ride|rides|a horse
    sail|sails|a boat
    read|reads|music
    draw|draws|cartoons
    make|makes|bread
    do|does|magic tricks
    swim|swims|underwater`,
  ),
  duty: rows(
    "who|base|rest",
    `passengers|wear|a seat belt
    drivers|stop|at a red light
    swimmers|take|a shower first
    visitors|show|their tickets at the door
    students|arrive|on time
    players|listen|to the referee
    guests|return|their keys before noon
    campers|put|out their fires
    climbers|wear|a helmet
    cooks|wash|their hands
    runners|stay|in their lanes
    readers|return|their books on time`,
  ),
  ban: rows(
    "base|rest",
    `touch|the paintings in the museum
    feed|the animals at the zoo
    run|near the pool
    eat|in the library
    talk|during the test
    swim|in this lake
    pick|the flowers in the park
    ride|a bike on the platform
    take|photos during the show
    light|a fire in the forest
    climb|over this fence
    use|a phone in class
    dive|into the small pool
    bring|drinks into the computer room
    copy|answers in an exam
    stand|on the seats`,
  ),
  forbidden: list(`
    it’s against the rules|it isn’t allowed|it’s strictly forbidden
    the rules forbid it|it’s not permitted`),
  extra: rows(
    "base|rest",
    `bring|a towel
    bring|any food
    wear|a uniform
    buy|a present
    answer|the last question
    come|early
    stay|until the end
    print|the tickets
    wash|the cups
    learn|the poem by heart
    take|notes
    draw|a picture
    sing|in the show
    enter|the competition`,
  ),
};
