opening:
  - It is a small village, where everyone knows everyone. At least, everyone thought so.
  - The last bus has gone and the road is closed. Somebody who stayed behind means the village harm.
  - The harvest supper was a great success, until someone found the note under the cider jug.
nightfall:
  - One by one, the windows go dark.
  - The village yawns, bolts its doors and pretends to sleep.
  - The last lamp gutters out. Eyes closed, everyone.
deaths:
  - The village gathers at the pump and counts itself twice. There is no sign of {names}.
  - The milk stands untouched on the step. The village has seen the last of {names}.
  - The bell rings early, and slowly. It rings for {names}.
quietNight:
  - Every door opens, and every face is accounted for.
  - The sun comes up on a full village and a great many suspicious looks.
  - Breakfast is laid for everyone, and everyone comes.
lynch:
  - The fingers waver, then settle. They point at {names}.
  - The village has talked itself hoarse, and {names} pays for it.
  - "{names} has plenty more to say, but the village has stopped listening."
survived:
  - The village does its worst, and {names} walks home regardless.
  - "{names} is condemned at six and back at the table by seven."
noLynch:
  - The meeting breaks up, and everyone who came goes home again.
  - The light fails with the whole village still standing on the green.
  - There is a great deal of shouting, and then there is supper.
endings:
  - team: town
    texts:
      - That night somebody forgets to lock a door, and nothing happens at all.
      - The village sleeps late for the first time in weeks.
  - team: mafia
    texts:
      - The next village meeting is short, and every motion passes.
      - The masks come off, since there is no longer anyone to fool.
draw:
  - The story ends here, and nobody gets to tell it their way.
  - Grass grows over the green, with the argument still unsettled.
