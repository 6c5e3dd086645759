opening:
  - Everyone in town has come to the meeting. Some of them came to keep an eye on it.
  - It was a quiet town until this week. The people who changed that are in this room.
  - The doors are shut and the chairs are in a circle. Not everyone here is who they claim to be.
nightfall:
  - The meeting is over, and the streets empty quickly.
  - Night falls. Most of the town goes to bed.
  - The lights go out along the main street, and a few back doors open.
deaths:
  - Morning comes, but not for {names}.
  - The town takes the roll, and gets no answer from {names}.
  - The news is all over town by breakfast. The night has taken {names}.
quietNight:
  - Morning comes, and everyone is there to see it.
  - The town takes the roll, and every name is answered.
  - Whatever happened in the night, nobody died of it.
lynch:
  - The town has made up its mind. {names} is eliminated.
  - The votes are counted, and {names} is eliminated.
  - "{names} has a last word, and is eliminated all the same."
survived:
  - The vote goes against {names}, and yet nobody is eliminated.
  - "{names} was to be eliminated, but is still here."
noLynch:
  - The day ends with nobody eliminated.
  - The town goes home without eliminating anyone.
  - Much is said, and nobody is eliminated.
endings:
  - team: town
    texts:
      - The last threat is gone, and the town can go back to arguing about parking.
      - For the first time in a long while, nobody needs to take the roll.
  - team: mafia
    texts:
      - The Mafia have the votes now, and there will be no more meetings.
      - The town is under new management.
  - team: werewolf
    texts:
      - The moon comes up, and nobody bothers to hide from it.
      - What is left of the town belongs to the pack.
  - team: cult
    texts:
      - At the next meeting, everyone agrees about everything.
      - The town has seen the light, whether it wanted to or not.
  - team: solo
    texts:
      - The town is very quiet now, which is just how {names} wanted it.
      - While the others watched each other, nobody was watching {names}.
draw:
  - The meetings peter out, with nothing settled.
  - Nobody has won, and nobody will ever quite trust the neighbors again.
