opening:
  - The shops close early now, and the police have stopped answering the telephone. The town will have to settle this itself.
  - Someone has been buying up the waterfront, and those who would not sell have moved away very suddenly.
  - A meeting is called at the town hall. Everyone comes, including the people it is about.
nightfall:
  - Fog rolls in off the river and swallows the street lamps.
  - The shutters come down along the high street. Not everyone goes to bed.
  - The town hall clock strikes twelve, and the town holds its breath.
  - Rain sets in, loud enough to cover any footstep.
deaths:
  - The morning paper comes with a black border. Inside it, the town reads of {names}.
  - The undertaker is at work before the baker. By eight, everyone has heard about {names}.
  - The fog lifts, and the town finds that it must go on without {names}.
  - The clerk calls the roll, and waits a long time for {names}.
quietNight:
  - The morning paper leads with the weather.
  - The undertaker opens up, waits an hour and goes fishing.
  - The clerk calls the roll, and yesterday's voices all answer.
lynch:
  - The gavel falls, and {names} is led out by the side door.
  - The clerk adds up the column twice and reads out the name of {names}.
  - Nobody will meet the eye of {names}. The town has decided.
  - "{names} asks for one more day. The town has none to spare."
survived:
  - The sentence is carried out, and {names} declines to die of it.
  - "{names} is led out by the side door, and strolls back in at the front."
noLynch:
  - The hall empties, and the side door stays shut.
  - The clerk closes the book without adding a name.
  - Evening comes, and everyone who walked into the hall walks out of it.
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
draw:
  - The file is closed, unsolved, and put on a high shelf.
  - The fog comes in again, and this time it stays.
