opening:
  - The shops close early now, and the police have stopped answering the telephone. The town will have to settle this itself.
  - Someone has been buying up the waterfront, and those who would not sell have moved away very suddenly.
  - A meeting is called at the town hall. Everyone comes, including the people it is about.
nightfall:
  - Fog rolls in off the river and swallows the street lamps.
  - The shutters come down along the high street. Not everyone goes to bed.
  - The town hall clock strikes twelve, and the town holds its breath.
  - Rain sets in, loud enough to cover any footstep.
  - The last tram goes back to the depot with its lights on and nobody aboard.
  - A barge slides under the bridge without a lamp.
  - The pianist at the hotel plays one more, for a room full of stacked chairs.
  - A telephone rings in an empty office, twice, and stops.
  - The night porter turns his chair to the wall. He finds that it saves questions.
  - A match flares in a doorway across the street, and is shaken out.
  - The presses start up at the newspaper, with a space left on the front page.
  - Down at the docks a dog begins to bark, and thinks better of it.
deaths:
  - The morning paper comes with a black border. Inside it, the town reads of {names}.
  - The undertaker is at work before the baker. By eight, everyone has heard about {names}.
  - The fog lifts, and the town finds that it must go on without {names}.
  - The clerk calls the roll, and waits a long time for {names}.
  - The postman has letters for {names}, and stands in the street not knowing what to do with them.
  - The diner keeps the coffee hot for {names} until ten, and then pours it away.
  - The florist has a large order before she has her coat off. The ribbon is for {names}.
  - The priest is sent for at five, on account of {names}, and told that there is no need to run.
  - The stonecutter telephones the town hall to check the spelling of {names}.
  - Hats come off along the high street as the news about {names} goes by.
  - The newsboy has been told to shout about {names}, and finds that he can only say it.
  - The coroner writes up {names}, blots the page, and orders another ledger.
sudden:
  - There is a noise like a door slamming, and the pigeons go up from the square. It is all over for {names}.
  - The talk stops. People draw back in a ring, and in the middle of it there is no helping {names}.
  - Somebody runs in from the street without a hat. It is about {names}.
  - The undertaker, who had hoped to sit down, is called out again for {names}.
quietNight:
  - The morning paper leads with the weather.
  - The undertaker opens up, waits an hour and goes fishing.
  - The clerk calls the roll, and has nobody new to cross off.
  - The river gives up nothing but a boot.
  - Every bottle of milk that was left on a step is taken in.
  - The florist marks down her lilies.
  - The church bell rings for seven o'clock, and for nothing else.
  - The coroner does the crossword, and gets most of it.
saved:
  - Somebody comes to breakfast with a hole through their hat, and keeps it under the table.
  - There is broken glass in an alley and blood on a wall, but whoever left it there walked home.
  - The newspaper had an obituary set in type, and has had to melt it down.
  - Somebody was meant to be in the river this morning, and is buying a paper instead.
lynch:
  - The gavel falls, and {names} is led out by the side door.
  - The clerk adds up the column twice and reads out the name of {names}.
  - Nobody will meet the eye of {names}. The town has decided.
  - "{names} asks for one more day. The town has none to spare."
  - "{names} is allowed to finish the cigarette."
  - "{names} hands a watch and a door key to the clerk, and is given a receipt."
  - The hall stands up, row by row, until only {names} is sitting.
  - "{names} says that they will all be sorry. Several of them are already."
  - A car is waiting at the foot of the steps for {names}. The driver does not ask where to.
  - The caretaker has put the chair away before {names} reaches the door.
  - "{names} walks down the aisle of the hall, and it has never seemed so long."
  - The minutes record that {names} was heard. They do not claim that anyone listened.
survived:
  - The sentence is carried out, and {names} declines to die of it.
  - "{names} is led out by the side door, and strolls back in at the front."
  - The town does its worst to {names}, who asks whether that will be all.
noLynch:
  - The hall empties, and the side door stays shut.
  - The clerk closes the book without adding a name.
  - Evening comes, and everyone who walked into the hall walks out of it.
  - The caretaker jingles his keys until the meeting takes the hint.
  - The car at the foot of the steps waits an hour, and drives off empty.
  - A great deal is said, and the town decides to sleep on it, if it can.
draw:
  - The file is closed, unsolved, and put on a high shelf.
  - The fog comes in again, and this time it stays.
endings:
  - team: town
    texts:
      - The shops stay open late, and somebody at the police station picks up the telephone.
      - The town sweeps its steps and starts, carefully, to trust its neighbours.
  - team: mafia
    texts:
      - The town is under new management. Rent is due on Friday.
      - There are no more meetings at the town hall. Everything has been arranged.
  - team: wildcard
    texts:
      - One window is still lit in the whole town, and someone behind it is whistling.
      - It is very quiet now. That was the idea.
scenes:
  - on: nightfall
    if: { stage: [late] }
    texts:
      - There are so few lit windows now that each of them can count the others.
  - on: deaths
    if: { count: several }
    texts:
      - The undertaker has to borrow a second cart, for {names}.
      - "The paper has never had to fit so much on one front page. It settles for the names: {names}."
  - on: deaths
    if: { cause: [team] }
    texts:
      - A black car slowed down beside {names} last night, and then drove on. It was a professional job.
      - The wreath for {names} is the largest in the shop, and was paid for yesterday.
      - Some business associates took {names} to look at the river.
      - Two men in good overcoats asked the way to {names}, and thanked everyone politely.
      - The waterfront changes hands again, now that {names} can no longer object.
      - The table was booked for {names} in another name, and the waiters had all been given the night off.
  - on: deaths
    if: { cause: [attack] }
    texts:
      - There was no car and no wreath for {names}. Somebody did this on their own account.
      - One set of footprints leads away from {names}, and the rain is filling them in.
      - Whoever met {names} last night was not acting on orders.
  - on: lynch
    if: { team: [mafia] }
    texts:
      - In the coat that {names} leaves behind there is a roll of banknotes, and a list of shops.
      - "{names} stops protesting at the door, and gives the hall a small professional nod."
      - With {names} gone, the grocer finds that nobody comes for the envelope.
      - The town has guessed right about {names}, and is a little frightened by how good it feels.
  - on: lynch
    if: { team: [town] }
    texts:
      - They search the rooms of {names} afterwards, and find a cat that wants feeding.
      - The alibi that {names} gave arrives on the evening train, and asks what everyone is staring at.
      - "{names} was telling the truth. The clerk writes that down too."
      - The town has lost a friend in {names}, and somebody in the hall is trying not to smile.
  - on: lynch
    if: { day: [landslide] }
    texts:
      - The clerk gives up counting hands against {names}, and counts the rest.
      - The town has never been so sure of anything as it is of {names}.
  - on: lynch
    if: { day: [close] }
    texts:
      - One hand makes the difference, and {names} looks hard at all of them.
      - It is a single vote that sends {names} to the side door.
  - on: lynch
    if: { day: [tie] }
    texts:
      - The hands are level, but the matter does not rest there. It falls on {names}.
  - on: lynch
    if: { day: [switch] }
    texts:
      - The last vote of the day is a changed one, and it changes everything for {names}.
      - Somebody crosses the floor at the very end, and {names} is left on the wrong side of it.
  - on: lynch
    if: { day: [idle] }
    texts:
      - "{names} would not name anyone, and the town has a rule about that."
      - The vote that settles it is the one that {names} never cast.
  - on: lynch
    if: { day: [upset] }
    texts:
      - The hands said one name, and the clerk's book says another. The book says {names}.
      - There is some whispering at the top table, and to general surprise it is {names} who is sent for.
  - on: lynch
    if: { day: [hammer] }
    texts:
      - The town has its majority, and does not keep {names} waiting for the clock.
  - on: noLynch
    if: { day: [tie] }
    texts:
      - The columns come out level, and the clerk rules a line under them.
      - The hall is evenly divided, and each part goes home sure that the other is being paid.
  - on: noLynch
    if: { day: [silent] }
    texts:
      - The clerk asks for names, and listens to the clock.
  - on: noLynch
    if: { day: [abstain] }
    texts:
      - The town votes to keep its hands clean for one more day.
  - on: noLynch
    if: { day: [upset] }
    texts:
      - The hall thought that it had chosen. The clerk goes over the figures, and finds that it has not.
