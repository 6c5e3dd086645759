opening:
  - It is a small village, where everyone knows everyone. At least, everyone thought so.
  - The last bus has gone and the road is closed. Somebody who stayed behind means the village harm.
  - The harvest supper was a great success, until someone found the note under the cider jug.
nightfall:
  - One by one, the windows go dark.
  - The village yawns, bolts its doors and pretends to sleep.
  - The last lamp gutters out. Eyes closed, everyone.
  - An owl takes up its post on the church roof.
  - The inn calls time, and nobody wants to be the first to walk home.
  - Mist fills the lane to the top of the hedges.
  - A gate creaks somewhere, though there is no wind.
  - The moon goes behind a cloud, as if it had been asked to.
  - The mill wheel stops, and the village can hear itself listening.
  - The sheep have all moved to the far end of the field.
deaths:
  - The village gathers at the pump and counts itself twice. There is no sign of {names}.
  - The milk stands untouched on the step. The village has seen the last of {names}.
  - The bell rings early, and slowly. It rings for {names}.
  - The sexton is out with his spade before breakfast, on account of {names}.
  - No smoke rises for {names} this morning, and the hens have not been let out.
  - The baker has bread left over, and works out that it was for {names}.
  - The news about {names} goes over the garden walls faster than the post.
  - A dog sits in the lane, waiting for {names}.
  - The vicar comes up the path with his hat in his hands. It is about {names}.
  - The curtains stay drawn all down the street, for {names}.
sudden:
  - The rooks go up from the elms all at once. Something has happened to {names}.
  - There is a cry from the green, and by the time the village gets there it is too late for {names}.
  - A cup of tea is still warm on the wall, but the village has lost {names}.
quietNight:
  - Everyone who went to bed gets up again.
  - The sun comes up on no new graves and a great many suspicious looks.
  - Breakfast is laid, and nobody's goes cold.
  - The sexton leans on his spade, with nothing to do.
  - The cock crows, and it is the worst thing that has happened all night.
  - The village counts itself at the pump, and gets the same answer as last night.
saved:
  - Somebody had a caller in the night, and has lived to put a chair under the door handle.
  - There are boot marks in a flower bed and a bandage on a washing line, but no work for the sexton in that house.
  - Somebody in the village is very pale this morning, and very glad to see it.
lynch:
  - The fingers waver, then settle. They point at {names}.
  - The village has talked itself hoarse, and {names} pays for it.
  - "{names} has plenty more to say, but the village has stopped listening."
  - "{names} is walked to the edge of the marsh, and the village comes back alone."
  - The bench on the green empties from both ends, until only {names} is on it.
  - The landlord takes down the tankard that belongs to {names}.
  - "{names} has lived here for thirty years, and the village has always had its doubts."
  - "It goes into the parish book between the jumble sale and the drains: {names}, by show of hands."
  - "{names} appeals to old friends, who are all looking at their boots."
  - The village is very sorry about it, and {names} is sorrier.
survived:
  - The village does its worst, and {names} walks home regardless.
  - "{names} is condemned at six and back at the table by seven."
noLynch:
  - The meeting breaks up, and everyone who came goes home again.
  - The light fails with the village still arguing on the green.
  - There is a great deal of shouting, and then there is supper.
  - It comes on to rain, and justice has washing out.
  - The cows need milking, and will not wait for a verdict.
draw:
  - The story ends here, and nobody gets to tell it their way.
  - Grass grows over the green, with the argument still unsettled.
endings:
  - team: town
    texts:
      - That night somebody forgets to lock a door, and nothing happens at all.
      - The village sleeps late for the first time in weeks.
  - team: mafia
    texts:
      - The next village meeting is short, and every motion passes.
      - The masks come off, since there is no longer anyone to fool.
scenes:
  - on: deaths
    if: { cause: [team] }
    texts:
      - There were whispers in the lane last night, and they had agreed on {names}.
      - The Mafia called on {names} after dark, and wiped their feet on the way out.
      - A note is pinned to the pump, with a line through {names}. It is in the same hand as the first.
  - on: lynch
    if: { team: [mafia] }
    texts:
      - Under the floor of the cottage where {names} lived, the village finds that it was right.
      - "{names} drops the country accent at the very end."
  - on: lynch
    if: { team: [town] }
    texts:
      - The dreadful secret that {names} was keeping turns out to be a marrow, for the show.
      - The village was wrong about {names}, and takes the long way home to avoid the cottage.
  - on: lynch
    if: { day: [landslide] }
    texts:
      - The village has not agreed like this since the bypass. It is {names}, and it is not close.
      - Even the geese seem to be against {names}.
  - on: lynch
    if: { day: [close] }
    texts:
      - By a single hand, and that one shaking, it is {names}.
  - on: lynch
    if: { day: [tie] }
    texts:
      - The hands are even, and the luck is not. It goes against {names}.
  - on: lynch
    if: { day: [switch] }
    texts:
      - One neighbour has a change of mind at the very last, and {names} pays for it.
  - on: lynch
    if: { day: [idle] }
    texts:
      - "{names} would not point at anyone, and so the village points at {names}."
  - on: lynch
    if: { day: [hammer] }
    texts:
      - The village has heard enough about {names}, and finishes in time for tea.
  - on: noLynch
    if: { day: [tie] }
    texts:
      - The green divides evenly, like a tug of war, and nobody moves an inch.
      - The hands are counted and come out level, so everyone is let off until tomorrow.
  - on: noLynch
    if: { day: [silent] }
    texts:
      - Everybody waits for somebody else to point first, until it is too dark to see.
  - on: noLynch
    if: { day: [abstain] }
    texts:
      - The village votes to give everyone the benefit of the doubt.
