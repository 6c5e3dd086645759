opening:
  - The Alliance opens a secret channel to every cell it has. Rather more voices answer than it expected.
  - Something the size of a moon has left its shipyard. The Rebels must find it, and first they must find each other.
  - The war has been good for spies, and some of the best of them now sit on the Rebel council.
  - Three convoys have been ambushed on routes that only the council knew. Its members scatter across the galaxy and agree to meet by hologram, hoods up and voices masked, until they learn who is selling them.
  - A dying courier brings the Alliance two pieces of news. The Empire's battle station is finished, and the list of those who may be trusted has too many names on it.
nightfall:
  - The council's holograms flicker out, and ships slip their moorings without filing a course.
  - Across the galaxy, worlds turn their faces from their suns.
  - The channel falls to static. Other channels, better hidden, begin to hum.
  - The fleet dims its running lights and listens to the dark.
  - In a hundred cantinas the band packs up, and the back booths start doing business.
  - A probe droid drops out of the night sky, shakes off the dirt and unfolds its eyes.
  - The hangar doors grind shut. The deck officer counts the fighters, and does not like to count them again.
  - Astromechs roll to their sockets and power down, all but one light.
  - Somewhere a shuttle docks at a bay that is listed as closed for repairs.
  - The night watch takes over the scopes. Every speck on them is probably an asteroid.
  - Those who can feel the Force sleep badly. Those who cannot, sleep with a blaster.
  - A freighter drifts along with a load of dumped garbage, engines cold, waiting for the lanes to empty.
  - Jawas put out their lamps and settle down to wait. There is always something to salvage by morning.
  - A coded burst leaves the council's own relay, bound for nobody on the list.
  - The medical frigate warms up its bacta tanks, just in case.
  - Out past the last beacon, a ship with no name changes course.
deaths:
  - The council reconvenes, and the signal from {names} is only static.
  - A courier arrives with a short message, and asks to give it sitting down. The galaxy has lost {names}.
  - The call goes out to {names} on every frequency. Nothing comes back.
  - An astromech waits on the landing pad for {names}, and will not be told.
  - The quartermaster quietly takes {names} off the ration list.
  - A hermit on a far moon wakes in the small hours, weeping for strangers. By morning the council knows that it was for {names}.
  - The projector warms up for {names}, and shows the council an empty room.
  - The morning patrol flies with a gap in its formation, for {names}.
  - A beacon registered to {names} is still transmitting. There is nobody beside it.
  - Jawas are offering some familiar belongings at a very fair price. That is how the council hears about {names}.
  - The cantina pours one for {names}, and leaves it on the bar.
  - A protocol droid searches all its languages for a way to break the news about {names}, and cannot find a good one.
  - The docking fees for {names} have gone unpaid, and the harbour master has stopped asking.
  - A last recording from {names} reaches the council. It is about fuel, and ends in the middle of a word.
  - The codes issued to {names} are cancelled at dawn, by an officer who has done this too often.
  - A pyre is lit for {names}, and the council watches it from many worlds away.
sudden:
  - An alarm cuts across the channel, and the hologram of {names} breaks up into snow.
  - There is a shout on the line from {names}, and then the sound of a comlink rolling across a floor.
  - The duty officer interrupts with a note. The council need not wait for {names}.
  - The board shows green for {names}, then amber, then nothing.
quietNight:
  - One by one the holograms light up, and the night has taken none of them.
  - The morning's dispatches list no casualties, and are read twice to be sure.
  - Every call sign checks in. Nobody finds that as comforting as they should.
  - The medical frigate has no letters to write to anyone's family.
  - The only casualty of the night is a power cable, and a mynock is helping with inquiries.
  - The Jawas come back from their rounds with empty sacks, and are short with everyone.
  - The Force lies as still as a pond this morning. Those who know it best keep looking at the pond.
  - The night watch hands over a log with no names in it.
saved:
  - There is a fresh blaster burn on somebody's wall, a hand's breadth from the pillow.
  - One of the holograms is a little late this morning, and there is smoke in the room behind it.
  - Somebody on the channel is breathing rather carefully this morning, and does not say why.
  - A thermal detonator rolled under a bunk in the night. The bunk is a total loss, but its owner is not.
  - A killer reported a job done, and will shortly have to make a second report.
  - One ship limps into dock with its shields gone and its hull glowing. The pilot asks for breakfast.
  - Somebody was left for dead last night, by someone who should have checked.
  - Somebody used up a lifetime of luck in the night, and is here to miss it.
lynch:
  - The council votes, and an escort is sent for {names}.
  - The airlock cycles, and the council has heard its last from {names}.
  - "{names} protests in several languages. The verdict is the same in all of them."
  - "{names} is given an escape pod, and a course that passes through a star."
  - The skiff stops above the pit, and the plank is run out for {names}.
  - "{names} is shown to a cell that turns out to be a garbage compactor."
  - The floor opens under {names}. Something below has not been fed since the last session.
  - "{names} is lowered into the carbon chamber. Nobody has checked the settings, and nobody means to."
  - The council strands {names} in an asteroid cave. The cave swallows.
  - "{names} is invited to inspect a reactor shaft. Like all of them, it has no railing."
  - A Wookiee is asked to explain the verdict to {names}, and does so thoroughly.
  - "{names} makes a run for the hangar, and gets as far as learning that the hyperdrive has been disconnected."
  - "{names} is sent out on a tauntaun to check the perimeter, and the shield doors are closed early."
  - The tractor beam takes hold of the ship, and {names} has a long, slow ride in which to think of something. It is not long enough.
  - "{names} is entered in a podrace, in a pod that the council has serviced personally."
  - The council's marshals knock at the door of {names}. The hologram is switched off for the next part.
survived:
  - The airlock jams, and {names} is let back in with no apology.
  - The escort returns empty-handed, and {names} rejoins the channel.
  - The pit spits {names} out again, and looks offended.
noLynch:
  - The council refers the matter to a committee.
  - The session ends, and the escort stands down.
  - The channel closes with no sentence passed.
  - A solar flare drowns the channel, and by the time it clears, tempers have cooled.
  - The airlock is tested, found to be in good order, and left shut.
  - A delegate rises on a point of order, and is still on it at sundown. The old Senate would have been proud.
  - The beast under the floor goes hungry, and lets everyone know.
  - The council agrees that somebody is lying, and adjourns on that note of harmony.
placeLost:
  - A green light crosses the dark, and navigators strike {place} from their charts.
  - Ships bound for {place} drop out of hyperspace into a field of warm gravel.
  - For a moment {place} outshines its sun. Then there is only the sun.
  - A strange moon rose over {place} last night. Those who looked up had time to wonder about it.
  - Traffic control on {place} asks a very large vessel to state its business, and is answered.
  - The Empire announces a mining accident on {place}. There is no longer a {place} to dispute it.
placeSaved:
  - The Death Star came for {place} in the night, with its crews at their posts. Somebody had called in a very large favour, and the world is still there.
  - The order was given to destroy {place}. Somewhere between the throne and the trigger, it was talked out of happening.
  - "{place} wakes under the shadow of the Death Star, and watches it turn away. A gunnery officer is composing a difficult report."
  - The Empire came for {place}, and found that somebody had got there first. The sun rises on it as usual.
weaponLost:
  - A handful of fighters go in low, and a new star burns for one whole minute.
  - Somewhere far off, the Empire's largest investment becomes a ring of sparks.
  - The trench is narrow, the guns are many, and the target is no wider than a door. One torpedo goes in. On every world that is left, people come outside to look at the sky without fear.
draw:
  - The war burns down to embers, and the stars go on without an owner.
  - Historians will argue over who won. They will all be wrong.
  - The channel stays open for years afterwards, hissing gently, in case anyone has anything to add.
endings:
  - team: rebels
    texts:
      - Statues topple on a hundred worlds, and the fireworks can be seen from orbit.
      - The war is over. The Alliance must now face something worse, and govern.
      - The council meets in one room at last, with its hoods down. There are medals for everyone, and this time somebody remembers the Wookiees.
  - team: empire
    texts:
      - The last rebel frequency goes quiet. The galaxy is very orderly.
      - A new decree announces that there never was a rebellion.
      - The council's final session is held on the deck of a Star Destroyer, and takes no vote. It will not be needing them again.
  - team: gangsters
    texts:
      - Both fleets are sold for scrap, and the galaxy is told what it owes.
      - The throne room reopens as a casino.
      - The Rebels wanted freedom and the Empire wanted order. Either can now be had, at a price, from the same supplier.
  - team: rogues
    texts:
      - One ship crosses an empty sky, with nobody left to ask for its clearance.
      - Three powers fought for the galaxy, and it went to {names}, who came alone.
scenes:
  - on: nightfall
    if: { stage: [early] }
    texts:
      - Nobody on the council knows yet whom to fear, so they fear everyone. The galaxy's long night begins.
  - on: nightfall
    if: { stage: [late] }
    texts:
      - The channel was built for a crowd. The few who are left sign off to an echo.
      - There are more wrecks than ships on the scopes tonight, and every ship knows where the others are heading.
  - on: deaths
    if: { cause: [team], killers: [empire] }
    texts:
      - The blast marks on the door are tight and regular. The Empire came for {names}, and sent the ones who can aim.
      - A black shuttle landed at midnight and left at ten past. The Empire has closed its file on {names}.
      - An interrogation droid spent the night with {names}. The Empire thanks the galaxy for its cooperation.
      - A probe droid found {names} at dusk, and the walkers were there before dawn.
      - The last thing on the flight recorder of {names} is the howl of TIE fighters, coming out of the sun.
      - A transport marked for the mines of Kessel called for {names} at midnight. The Empire has saved itself the fuel for the rest of the trip.
      - A Star Destroyer asked {names} to heave to for a routine inspection. It was routine for the Star Destroyer.
      - Imperial records now show that there was never any such person as {names}. Some troopers went round to make the records accurate.
  - on: deaths
    if: { cause: [team], killers: [gangsters] }
    texts:
      - A price was put on {names} at sunset, and collected before the ink was dry. The Hutts pay promptly.
      - The band in the cantina missed two bars last night, and then played on. The underworld has settled with {names}, and tipped the barman for the mess.
      - A sail barge went out over the dunes with {names} aboard as guest of honour. The Gangsters came back in excellent spirits.
      - The Hutts have a new wall decoration, and it looks very like {names}.
      - The dart that found {names} is of a kind sold in only one market, and only to friends of the Hutts.
      - The Gangsters invited {names} to talk over an old debt, and to stand just there, on the grating.
      - A cargo of spice was delivered to {names} with the syndicate's compliments. Spice does not usually tick.
      - The contract on {names} said dead or alive. The Gangsters' hunter was short of cargo space.
  - on: deaths
    if: { cause: [item], item: [battle-droid] }
    texts:
      - A battle droid, bought second-hand and facing the wrong way, fired once in the night. Nobody is more surprised about {names} than the droid.
      - Thin metal footprints lead up to the door of {names}. The droid is still there, waiting for someone to tell it what to do next.
      - Ten credits' worth of war surplus has done for {names}. The receipt has been filed off.
  - on: deaths
    if: { cause: [item], item: [droideka] }
    texts:
      - Something came rolling down the corridor toward {names}, stopped, and unfolded.
      - "{names} got off a dozen good shots, and the droideka's shield enjoyed them all."
      - A single wheel track runs in to where {names} slept, and out again. Somebody has been saving up.
  - on: deaths
    if: { cause: [attack] }
    texts:
      - Nobody signed an order for {names}. It was settled on the spot, and at close range.
      - There was a short fight in a dark docking bay, and {names} did not have the better of it.
      - The harbour police look at what is left of {names}, find one set of tracks, and decide that it is outside their district.
      - The cameras show {names} turning a corner, and then a few frames of something moving very fast.
  - on: deaths
    if: { cause: [sacrifice] }
    texts:
      - The shot was meant for another. {names} saw it coming, and there was just time to pay an old debt.
      - The killers had the right door, but found {names} standing in it. Somebody else has seen the sunrise.
  - on: deaths
    if: { cause: [last-stand] }
    texts:
      - The Death Star fired on {place}, and one cruiser turned broadside into the beam. {names} had sent the crew to the pods. The world below will be naming children after that ship for a century.
      - "{names} worked out the angles, and found that there was room for exactly one ship between the Death Star and its target. The fleet's flagship is gone, and {place} is still turning."
  - on: deaths
    if: { cause: [weapon] }
    texts:
      - The list of the lost from {place} will take years to read out. The council skips ahead to {names}.
      - The last message from {names} on {place} asks whether anyone else can see that.
      - "{names} had only just remarked that {place} seemed a quiet spot."
      - The engines were warm and the ramp was down. Another minute on {place} would have been enough for {names}.
      - There will be no grave for {names}, only the long ring of dust where {place} used to be.
      - The docking register of {place} survives in a relay buoy. It shows {names} arriving, and nobody of that name leaving.
      - Searchers sift the rubble of {place} for a pod with {names} in it, until their fuel runs low.
      - Of all the worlds in the galaxy, {names} had to be on {place}.
  - on: sudden
    if: { cause: [patrol] }
    texts:
      - A patrol on {place} asks {names} for identification, and takes much too long reading it.
      - The lower levels of {place} seem to {names} a good place to hide. A patrol of stormtroopers has had the same thought.
      - A wanted notice for {names} is on every screen on {place}, including the one that the patrol is standing under.
      - A patrol on {place} is offered a month of wages by {names}, counts it, and calls in everyone.
      - There are a trillion people on {place}, and the evening patrol stops {names}.
      - White armour closes both ends of a skybridge on {place}. The patrol has found {names}, and it is a long way down.
  - on: lynch
    if: { team: [rebels] }
    texts:
      - The council goes through the effects of {names}, and finds a worn flight jacket and a letter home. Nobody reads it out.
      - The coded messages that condemned {names} are deciphered an hour too late. They were to a supplier of medicine.
      - "{names} goes to the airlock wishing the council luck, and turns out to have meant it."
      - The Alliance has done its enemies' work for them, and {names} has paid for it.
      - Under the sleeve of {names} they find the starbird, inked there years before it was safe. The channel is very quiet.
      - "{names} had survived blockades, bounties and the food on base, but not the Alliance's own committee."
      - Somebody on the channel is muted, so that the council will not hear them laughing. {names} was loyal to the end.
  - on: lynch
    if: { team: [empire] }
    texts:
      - The marshals seize {names}, and a code cylinder rolls out across the deck. It is Imperial, and it opens a great many doors.
      - "{names} stops pleading, stands up very straight and informs the council that it is under arrest. That settles any doubt."
      - An hour after {names} goes out of the airlock, an Imperial shuttle turns up at the rendezvous, waits, and leaves empty.
      - Behind a panel in the quarters of {names} is a transmitter with one setting, and the Imperial crest on its dial.
  - on: lynch
    if: { team: [gangsters] }
    texts:
      - "{names} offers the council double, then triple. It is the Hutt currency that gives the game away."
      - The marshals lift the deck plates of the ship that {names} flew, and find spice, blasters and a price list with the council on it.
      - As {names} is led away, half the debts in the Outer Rim are quietly forgotten.
      - "{names} says that it was only ever business. The council says the same, and opens the hatch."
  - on: lynch
    if: { team: [rogues] }
    texts:
      - No fleet comes for {names}, and no syndicate sends a ransom. Whatever that game was, it had one player.
      - The datapad of {names} has notes on every side in the war, and a plan for outliving them all.
  - on: lynch
    if: { day: [landslide] }
    texts:
      - The council has not been so united since the day it was founded. The lights go red against {names} from one end of the galaxy to the other.
      - "{names} looks round the ring of holograms for a friend, and is a long time looking."
      - The vote against {names} goes through on a roar of cheering, which makes the older members uneasy.
  - on: lynch
    if: { day: [close] }
    texts:
      - A single voice tips the council against {names}. Empires have fallen on wider margins.
      - The tally droid checks its sum three times. By one vote, it is {names}.
      - "{names} misses safety by one vote, about the width of an exhaust port."
  - on: lynch
    if: { day: [tie] }
    texts:
      - The council is in perfect balance. Something unseen leans on the scale, and it comes down against {names}.
      - The voices are level, and yet the hatch opens for {names}. Some call it the will of the Force.
  - on: lynch
    if: { day: [switch] }
    texts:
      - The last transmission of the day is a changed vote. It arrives out of the sun, and {names} never sees it coming.
      - One member breaks formation at the very end, and the whole attack swings round onto {names}.
      - "{names} is already plotting a course for tomorrow when the final vote changes sides."
  - on: lynch
    if: { day: [idle] }
    texts:
      - "{names} has no vote on the board when the channel closes, and the council takes that for an answer."
      - The council calls on {names} for a vote, and calls again. The empty channel decides the matter.
  - on: lynch
    if: { day: [upset] }
    texts:
      - The voices named another, but some voices carry farther than others. The escort is sent for {names}.
      - What the council said and what the tally droid prints are two different things. The printout says {names}.
      - The count bends like light near a black hole, and comes to rest on {names}.
  - on: lynch
    if: { day: [hammer] }
    texts:
      - The majority locks on to {names}, and the council does not wait for sundown.
      - The deciding vote comes in, and the debate on {names} is cut off in the middle of a sentence.
  - on: noLynch
    if: { day: [tie] }
    texts:
      - The council is locked like two blades, and neither will give. The escort goes back to its card game.
      - The vote hangs level, like a ship between two suns, and goes nowhere.
      - The tally droid reports a tie, and is thumped. It reports the tie again.
  - on: noLynch
    if: { day: [silent] }
    texts:
      - The channel is open all day, and carries nothing but breathing.
      - Not one vote is cast. The whole galaxy has a hand on its holster, and is waiting for somebody else to draw.
  - on: noLynch
    if: { day: [abstain] }
    texts:
      - The council votes to hold its fire. Patience is a Jedi virtue, and it is also very convenient for spies.
      - Mercy carries the day, and the airlock stays shut.
  - on: noLynch
    if: { day: [upset] }
    texts:
      - The council had its suspect, but somewhere among the relays the votes have lost their weight.
      - The voices were clear, and the count is not. Someone has been jamming more than transmissions.
  - on: placeLost
    if: { place: [tatooine] }
    texts:
      - For one evening Tatooine has three suns. Then the sand, the farms and the worst bar in the galaxy are all the same fine dust.
  - on: placeLost
    if: { place: [hoth] }
    texts:
      - Hoth is warm for the first time in its history. It lasts about a second.
  - on: placeLost
    if: { place: [bespin] }
    texts:
      - Bespin's clouds turn from rose to green, and catch. The city that floated in them has nothing left to fall to.
  - on: placeLost
    if: { place: [dagobah] }
    texts:
      - Dagobah was on hardly any charts, and teemed with more life than worlds that were on all of them. The mist goes first.
  - on: placeLost
    if: { place: [kashyyyk] }
    texts:
      - The trees of Kashyyyk took fifty thousand years to grow. In every port in the galaxy, Wookiees put down their work and howl.
  - on: placeLost
    if: { place: [yavin-iv] }
    texts:
      - The Death Star clears the edge of the red giant, and this time nothing stops the countdown. The temples of Yavin IV go with their jungle.
  - on: placeLost
    if: { place: [sullust] }
    texts:
      - The people of Sullust built their cities underground, to be safe from the fire above. The beam goes all the way down.
  - on: placeLost
    if: { place: [corellia] }
    texts:
      - Corellia built the fastest ships in the galaxy, and not even they could outrun this. The yards burn in an orbit around nothing.
  - on: placeLost
    if: { place: [mon-calamari] }
    texts:
      - The oceans of Mon Calamari boil off into space and freeze there, a glittering cloud with coral in it.
  - on: placeLost
    if: { place: [naboo] }
    texts:
      - The waterfalls of Naboo are lit green for a moment, and have never looked lovelier. The Empire is not sentimental.
  - on: placeLost
    if: { place: [geonosis] }
    texts:
      - The Death Star was first drawn up on Geonosis, and has come home. The planet's rings are a good deal thicker now.
  - on: placeLost
    if: { place: [jakku] }
    texts:
      - Jakku was mostly wreckage already. Now it is entirely wreckage, with nobody left to pick it over.
  - on: placeLost
    if: { place: [korriban] }
    texts:
      - The tombs of Korriban crack open all at once. The old lords inside would have admired the method.
  - on: placeLost
    if: { place: [cato-neimoidia] }
    texts:
      - The bridge cities of Cato Neimoidia swing once, and drop. Everything was insured, with a firm on Cato Neimoidia.
  - on: placeLost
    if: { place: [felucia] }
    texts:
      - Felucia bursts like one of its own puffballs. The spores will be glowing in the dark for years.
  - on: placeLost
    if: { place: [mygeeto] }
    texts:
      - Mygeeto's crystal towers ring with one clear note, and shatter. Half the galaxy's savings were in the vaults.
