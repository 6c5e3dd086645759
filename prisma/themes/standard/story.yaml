opening:
  - Everyone in town has come to the meeting. Some of them came to keep an eye on it.
  - It was a quiet town until this week. The people who changed that are in this room.
  - The doors are shut and the chairs are in a circle. Not everyone here is who they claim to be.
nightfall:
  - The meeting is over, and the streets empty quickly.
  - Night falls. Most of the town goes to bed.
  - The lights go out along the main street, and a few back doors open.
  - The chairs are stacked, and everyone takes a different way home.
  - The traffic light blinks amber at an empty crossing.
  - All over town, people lie awake going over who said what.
  - A porch light clicks on, finds nothing, and clicks off.
  - The diner turns its sign around. The night belongs to those with errands.
  - A curtain moves in an upstairs window, and so does the one across the street.
  - The last train goes through without stopping.
  - Somebody oils a hinge.
  - The wind drops, and every footstep in town can be heard by someone.
deaths:
  - Morning comes, but not for {names}.
  - The town takes the roll, and gets no answer from {names}.
  - The news is all over town by breakfast. The night has taken {names}.
  - The circle of chairs is drawn in a little, to close the gap left by {names}.
  - The meeting waits ten minutes for {names}, and then somebody comes in and shakes their head.
  - An alarm clock is ringing for {names}, and goes on until it runs down.
  - Everyone tries to remember the last thing that they heard from {names}.
  - The morning paper lies on the step for {names}, with the news on its front page.
  - The notes left by {names} stop halfway down a page.
  - Somebody has poured coffee for {names} out of habit, and nobody will move it.
  - The phone rings and rings for {names}.
  - The sun comes up on a town without {names}, and has the nerve to shine.
sudden:
  - It happens in front of everyone, and too fast to stop. The town has lost {names}.
  - A chair goes over, and the talking stops. It is too late for {names}.
  - Nobody had expected to lose {names} like this.
  - The room has barely drawn breath when it is all over for {names}.
quietNight:
  - Morning comes, and everyone who saw the sunset is there to see it.
  - The town takes the roll, and it is no shorter.
  - Whatever happened in the night, it left no body behind.
  - The chairs are set out as they were last night, and every one is filled.
  - People come to their doors, count their neighbors, and wonder what it means.
  - There is no bad news this morning, which gives everyone something to explain.
  - The siren stays quiet all night. Not everybody is pleased.
  - The town wakes up whole, and suspicious of its luck.
saved:
  - Somebody came very close to missing this morning.
  - There is a splintered door in town, and the person behind it is still breathing.
  - Somebody's plan for the night went perfectly, right up to the last part.
  - One of the people in this room was not supposed to be here today.
lynch:
  - The town has made up its mind, and {names} is shown the door.
  - The votes are counted, and they come to {names}.
  - "{names} has a last word, and it changes nothing."
  - "{names} leaves the circle, and the circle closes up."
  - The case against {names} is read out once more, and this time nobody interrupts.
  - "{names} puts a list of suspects on the table, and asks the town to look at it tomorrow."
  - The talking is over. {names} stands, and pushes in the chair.
  - "{names} has answered every question, and the town did not care for the answers."
  - Somebody holds the door for {names}. It seems the least that they can do.
  - The name left on the board at the end of the day is {names}.
  - "{names} looks at each of the voters in turn, and goes."
  - The town takes a deep breath, and takes its chance on {names}.
survived:
  - The vote goes against {names}, and yet the door stays shut.
  - "{names} was to go, but is still here."
  - The town has said goodbye to {names}, who sits down again.
noLynch:
  - The day ends with every chair still filled.
  - The town goes home without a verdict.
  - Much is said, and nothing is done.
  - The board is wiped clean, with no name circled.
  - The light goes, and takes the town's nerve with it.
  - The door stays shut today, and somebody is very relieved.
draw:
  - The meetings peter out, with nothing settled.
  - Nobody has won, and nobody will ever quite trust the neighbors again.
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
scenes:
  - on: nightfall
    if: { stage: [late] }
    texts:
      - The few who are left say good night, and each of them listens to how the others say it.
  - on: deaths
    if: { count: several }
    texts:
      - It has been a busy night. The town must do without {names}.
      - "The bad news comes in installments: {names}."
  - on: deaths
    if: { cause: [team], killers: [mafia] }
    texts:
      - The Mafia held a meeting of their own last night, and it was about {names}.
      - It was quick, quiet and paid for. The Mafia have dealt with {names}.
      - A car with no plates was seen outside the home of {names}, and nobody saw anything else.
      - The Mafia have paid {names} their highest compliment.
  - on: deaths
    if: { cause: [team], killers: [werewolf] }
    texts:
      - The door that {names} trusted has been opened from the outside, with claws.
      - There was howling in the night, and it stopped at the home of {names}.
  - on: deaths
    if: { cause: [attack] }
    texts:
      - Somebody made up their own mind about {names}, and did not wait for a vote.
      - What happened to {names} was not ordered by any committee.
  - on: deaths
    if: { cause: [sacrifice] }
    texts:
      - It was meant for someone else, and {names} got there first.
  - on: lynch
    if: { team: [mafia] }
    texts:
      - "{names} drops the act at the door, and it was a good act. The town has caught one."
      - Everyone now remembers having suspected {names} from the start.
      - The town was right about {names}, and goes back over the day to see who was slow to agree.
      - "{names} leaves without a glance at anyone, which takes some discipline."
  - on: lynch
    if: { team: [town] }
    texts:
      - "{names} was telling the truth all along. The town starts rereading."
      - The case against {names} was very neat, and somebody in the room knew that it was wrong.
      - The town has lost one of its own in {names}, and has only itself to ask why.
      - "{names} said that they would regret it, and it takes about a minute."
  - on: lynch
    if: { team: [werewolf] }
    texts:
      - "{names} leaves the room on two legs, but only just."
  - on: lynch
    if: { team: [cult] }
    texts:
      - "{names} goes with a peaceful smile, and forgives everyone in a way that they do not like."
  - on: lynch
    if: { day: [landslide] }
    texts:
      - Nearly the whole room is against {names}. There is plenty of cover in a crowd like that.
      - The wagon on {names} is so full that people are riding on the roof.
  - on: lynch
    if: { day: [close] }
    texts:
      - There is one vote in it, and it goes against {names}.
      - "{names} loses by the narrowest margin there is. Every vote today will be looked at again."
  - on: lynch
    if: { day: [tie] }
    texts:
      - The wagons finish level, and it is {names} whose luck runs out.
  - on: lynch
    if: { day: [switch] }
    texts:
      - The last vote of the day jumps wagons, and lands on {names}.
      - One late change of mind settles it for {names}. The town will want to hear the reason.
  - on: lynch
    if: { day: [idle] }
    texts:
      - "{names} cast no vote, and that is the vote that decides it."
  - on: lynch
    if: { day: [upset] }
    texts:
      - The hands pointed elsewhere, and yet it is {names} who goes. Something in this room is not as it looks.
  - on: lynch
    if: { day: [hammer] }
    texts:
      - The hammer falls on {names}, and the room goes quiet in the middle of a word.
      - That is a majority. Whatever {names} was about to say will have to keep.
      - The last vote needed comes in, and the day is over for {names}.
  - on: noLynch
    if: { day: [tie] }
    texts:
      - The wagons finish level, and neither side will blink.
      - The town is evenly split, and so it does nothing at all.
  - on: noLynch
    if: { day: [silent] }
    texts:
      - The day goes by without a vote standing. Everyone is being very careful.
  - on: noLynch
    if: { day: [abstain] }
    texts:
      - The town chooses to wait, and to see what the night has to say.
      - The town votes for nobody, and hopes that it can afford to.
  - on: noLynch
    if: { day: [upset] }
    texts:
      - The hands were clear, and the count comes to nothing. Something in this room is not as it looks.
