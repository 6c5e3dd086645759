opening:
  - The Alliance opens a secret channel to every cell it has. Rather more voices answer than it expected.
  - Something the size of a moon has left its shipyard. The Rebels must find it, and first they must find each other.
  - War has been good for the Empire and better for the underworld. Both have agents on the Rebel council.
nightfall:
  - The council's holograms flicker out, and ships slip their moorings without filing a course.
  - Across the galaxy, worlds turn their faces from their suns.
  - The channel falls to static. Other channels, better hidden, begin to hum.
  - The fleet dims its running lights and listens to the dark.
deaths:
  - The council reconvenes, and the signal from {names} is only static.
  - A courier arrives with a short message and no details. The galaxy has lost {names}.
  - The call goes out to {names} on every frequency. Nothing comes back.
quietNight:
  - One by one the holograms light up, and none of yesterday's is missing.
  - The morning's dispatches hold nothing but fuel reports.
  - Every call sign checks in. Nobody finds that as comforting as they should.
lynch:
  - The council votes, and an escort is sent for {names}.
  - The airlock cycles, and the council has heard its last from {names}.
  - "{names} protests in several languages. The verdict is the same in all of them."
survived:
  - The airlock jams, and {names} is let back in with no apology.
  - The escort returns empty-handed, and {names} rejoins the channel.
noLynch:
  - The council refers the matter to a committee.
  - The session ends, and the escort stands down.
  - The channel closes with no sentence passed.
placeLost:
  - A green light crosses the dark, and navigators strike {names} from their charts.
  - Ships bound for {names} drop out of hyperspace into a field of warm gravel.
  - For a moment {names} outshines its sun. Then there is only the sun.
weaponLost:
  - A handful of fighters go in low, and a new star burns for one whole minute.
  - Somewhere far off, the Empire's largest investment becomes a ring of sparks.
endings:
  - team: rebels
    texts:
      - Statues topple on a hundred worlds, and the fireworks can be seen from orbit.
      - The war is over. The Alliance must now face something worse, and govern.
  - team: empire
    texts:
      - The last rebel frequency goes quiet. The galaxy is very orderly.
      - A new decree announces that there never was a rebellion.
  - team: gangsters
    texts:
      - Both fleets are sold for scrap, and the galaxy is told what it owes.
      - The throne room reopens as a casino.
  - team: rogues
    texts:
      - One ship crosses an empty sky, with nobody left to ask for its clearance.
      - Three powers fought for the galaxy, and it went to someone who came alone.
draw:
  - The war burns down to embers, and the stars go on without an owner.
  - Historians will argue over who won. They will all be wrong.
