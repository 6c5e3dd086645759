opening:
  - The mob has moved in on Springfield. The town calls a meeting, and for once nobody proposes a monorail.
  - A lot of fresh concrete is being poured in Springfield, and nobody has ordered a building.
  - The evening news reports that gangsters walk among us, then advises viewers to panic at their own pace.
  - Every shop in Springfield has been offered fire insurance this week, by the same polite men, who all smelled of petrol. The town hall is packed. Some of the people in it smell of petrol too.
  - The school milk has started tasting odd again, and the man who asked why has not been seen since Tuesday. Springfield resolves to find the mob by its usual method, which is shouting.
nightfall:
  - Night settles on Evergreen Terrace. The tyre fire makes a pleasant night light.
  - The cooling towers glow a restful green, and Springfield turns in.
  - Televisions click off all over town. Somewhere, a car idles with its lights out.
  - The last regular is swept out of the tavern, and the streets fall quiet.
  - The Lard Lad holds his doughnut up to the moon. He sees everything, and will not be testifying.
  - Ned Flanders checks his locks, prays for the neighbours, and checks the locks again.
  - In the lake below the power plant, a fish closes its three eyes one after another.
  - The Channel 6 helicopter goes home, having reported that it is getting dark.
  - Groundskeeper Willie bars the door of his shack and takes the rake to bed with him.
  - The Kwik-E-Mart's hot dogs begin another night on the rollers. They have seen worse than this.
  - The retirement castle had its lights out at five. The rest of Springfield now catches up.
  - The pins are racked for the last time at the Bowlarama, and somebody leaves with a bag that is too long for a ball.
  - A light comes on in the back room of the Legitimate Businessman's Social Club. It is probably just bookkeeping.
  - Fog creeps over the Squidport. The Sea Captain says that it is an ill omen, but he says that about brunch.
  - The shutter comes down on the Android's Dungeon, and its owner gives the day one star.
  - The escalator to nowhere is switched off for the night, to the relief of those near the top.
deaths:
  - The breakfast news opens with a photograph of {names}, and then cuts to a water-skiing squirrel.
  - The flag at the elementary school hangs at half mast for {names}. It was stuck there anyway.
  - The Springfield Shopper runs a moving tribute to {names}, with only three spelling mistakes.
  - Someone repaints the population sign on the way into town. So long, {names}.
  - Reverend Lovejoy says a few words for {names}. By the second hour, the congregation is envious.
  - Krusty asks for a minute's silence for {names}, and sells the last forty seconds to a sponsor.
  - Dr Nick is called out to {names}, and for once it was too late before he arrived.
  - Otto holds the bus for {names} through an entire drum solo, and then drives on.
  - Kent Brockman reads out the news about {names} in his gravest voice, over the lottery numbers.
  - A casserole appears on the step for {names}. Ned Flanders always hears first.
  - Gil has finally made a sale, and it is the flowers for {names}. He feels terrible about how good he feels.
  - Krusty Burger names a meal after {names}, for a limited time only.
  - Professor Frink announces that he can bring back {names}, and after a loud bang withdraws the announcement.
  - The cemetery finds room for {names}, between a jazz musician and several cats.
  - The school band plays a lament for {names}. It is agreed that enough suffering has now occurred.
  - By nine there is a yard sale, and that is how most of the town finds out about {names}.
sudden:
  - Channel 6 interrupts a cartoon about a cat and a mouse with something really violent. It concerns {names}.
  - There is a commotion by the statue, and when the crowd has finished taking pictures it is too late for {names}.
  - An ambulance sets out for {names}, stops for drive-through, and need not have hurried.
  - The painter has only just put his ladder away when he hears about {names}.
quietNight:
  - The clouds part over Springfield, and the only thing missing is a doughnut.
  - The breakfast news has no bodies to report, and takes an hour to do it.
  - The population sign needs no repainting. The painter is furious.
  - Reverend Lovejoy has no funeral to give, and spends a blissful morning with his trains.
  - The power plant turns its sign to one day without an incident. It had to order the digit specially.
  - The Shopper had set a black border already, and uses it for a coupon.
  - Hans Moleman is found lying in the road, but he is only resting.
  - Everyone who went to bed in Springfield gets up again, late.
  - Gil has sunk his savings into wreaths, and nobody needs one.
  - Kent Brockman asks whether a night without a murder is a danger to your children. More at six.
saved:
  - Somebody in Springfield had a very bad night, and is well enough to complain about it.
  - An ambulance is seen returning to the hospital empty, at the insistence of the patient.
  - There is a chalk outline on Main Street with nobody in it. Its owner seems to have got up and gone home.
  - The neighbours heard a crash, a scream and a long silence, and then someone asking what was for breakfast.
  - A wreath is delivered at dawn, and signed for by the person it was meant for.
  - The Shopper pulps an obituary at the last minute, and bills the survivor for the paper.
  - Somebody was measured for a coffin in the night, and has declined to go through with the purchase.
  - Ned Flanders hears that a neighbour has had a narrow escape, and gives thanks so loudly that the dogs start.
lynch:
  - Springfield does what it does best, and forms an angry crowd. Today it is for {names}.
  - The town hall votes, cheers, and only then looks round for {names}.
  - The catapult is wheeled out of the museum, and {names} leaves town by air.
  - Torches are two for one at the Kwik-E-Mart, which is bad news for {names}.
  - "{names} is given a skateboard, a helmet and a fair chance at Springfield Gorge."
  - "{names} is handed a one-way ticket for the monorail. The brakes have still not been looked at."
  - The town thanks {names} for years of service, and points to the escalator to nowhere.
  - "{names} is asked to stand a little to the left, on the square bit of carpet. Somebody pulls a lever."
  - Krusty needs a volunteer for the cannon, and Springfield volunteers {names}.
  - "{names} is put in charge of tidying the inside of the reactor, starting now."
  - The Sea Captain rows {names} out past the lighthouse, and comes back with more leg room.
  - "{names} makes a calm and well-argued defence. Springfield has never forgiven that kind of thing."
  - "{names} is sentenced to a routine check-up with Dr Nick."
  - Judge Snyder hears the case against {names} over a sandwich, and finishes the case first.
  - "{names} is invited to try Professor Frink's new teleporter. He hopes to build the other end next year."
  - Whacking Day comes early this year, and the snakes are delighted to learn that it is for {names}.
survived:
  - "{names} bounces off a roof, a wall and a cactus, and gets up asking about dinner."
  - The crowd gives it everything. {names} is still there when the dust clears, and the crowd's arms are tired.
  - "{names} goes down the whole side of the gorge, is winched up, falls out of the ambulance and goes down it again. It does not take."
  - The catapult works perfectly. {names} lands in the pillow factory, and is back before the crowd has finished cheering.
noLynch:
  - The crowd sets off with great purpose, passes a free buffet, and is not seen again.
  - The meeting turns into a musical number, and afterwards nobody can remember the motion.
  - Something good comes on television, and justice is put off until tomorrow.
  - The catapult is wheeled out, admired, and wheeled back in.
  - A pig gets loose in the town hall, and that is the end of the day's business.
  - The torches are lit, but somebody has brought marshmallows, and the moment passes.
  - A stranger in a straw hat takes the floor. By sunset nobody has been punished, and the town owns a canal.
  - The hall is booked for a chili cook-off at six, and Springfield knows what matters.
draw:
  - The credits roll with nothing settled. It is probably a two-parter.
  - Shelbyville annexes what is left, without much enthusiasm.
  - It is decided to move the whole town five miles down the road, and hope that the trouble does not find the address.
endings:
  - team: springfield
    texts:
      - The mob is gone. By next week Springfield will have forgotten the whole thing, and learned nothing.
      - The town celebrates with a parade, a small riot and a second parade.
      - The Social Club reopens as a frozen yogurt stand. Springfield has been saved by its own suspicious nature, and the survivors race each other home to the couch.
  - team: mafia
    texts:
      - Springfield belongs to the mob. Embarrassingly, the buses now run on time.
      - The statue in the square gets a new head, and it is wearing a very nice hat.
      - Kent Brockman tells viewers that he has always admired the waste disposal industry. The lemon tree is now for members only.
scenes:
  - on: nightfall
    if: { stage: [early] }
    texts:
      - Springfield locks its doors for the first time in years, and most of it is then found to be outside them.
  - on: nightfall
    if: { stage: [late] }
    texts:
      - So few windows light up on Evergreen Terrace that the power plant could be run off a potato.
      - The ice cream van makes its round in four minutes. There is hardly anyone left to disappoint.
  - on: deaths
    if: { cause: [team], killers: [mafia] }
    texts:
      - The new overpass is finished ahead of schedule, and the town has {names} to thank for the third pillar.
      - A long black car offered {names} a lift last night. It was going as far as the pier.
      - The Shopper reports a tragic accident, in which {names} slipped in the bath and landed in the harbour. The reporter has a new watch.
      - A parcel of fish is left at the town hall, with the compliments of the Social Club and the hat last worn by {names}.
      - The mob had a complimentary pair of shoes made for {names}. They took an hour to set.
      - The Sea Captain hauls in his nets, looks at what the mob has done with {names}, and takes the special off the menu.
      - A violinist called on {names} at midnight. The neighbours say that it was a short piece, and very fast.
      - Luigi seated {names} with a nice view of the wall, at the request of some regular customers. He is closed today for repainting.
      - A rolled-up carpet has been left at the dump, with a card from the legitimate business community. So that is where {names} went.
      - The mob's flowers for {names} arrived at ten last night. The cause for them arrived at eleven.
      - Some gentlemen made {names} a business proposal, and have since found a way around the objection.
      - The crusher at the scrapyard ran all night on a cash booking. The mob regrets that {names} will not be needing the parking space.
      - The stadium has a bump on the forty-yard line that was not there yesterday. The mob suggests calling it after {names}.
      - The mob took {names} on a tour of the Duff brewery. Drinkers are advised to skip this week's batch.
      - A piano was being hoisted over Main Street at three in the morning, by men in very good suits, just as they waved to {names}.
      - The mob has written {names} out of the show. There will be no explanation in later episodes.
  - on: deaths
    if: { cause: [attack] }
    texts:
      - This one has none of the mob's polish. Whoever did for {names} was working alone, and did not send flowers.
      - The Social Club issues a statement about {names}, deploring the rise of the amateur.
      - There was a short, loud disagreement in an alley last night, and {names} came second.
      - Kent Brockman calls what happened to {names} the work of a lone hand, and shows an artist's impression of a hand.
      - No car, no concrete and no card. Somebody saw to {names} personally.
  - on: deaths
    if: { cause: [sacrifice] }
    texts:
      - It was meant for someone else, and {names} stepped in front of it without even being asked. No overtime will be paid.
      - The visitors had another name on their list, but {names} answered the door and would not get out of it. Springfield had not known that it had anyone so loyal.
  - on: lynch
    if: { team: [mafia] }
    texts:
      - Springfield tips {names} into the gorge on a hunch. On the way down, out fall two pistols, a ledger and a cannoli.
      - "{names} insists on being a simple importer of olive oil, but cannot say what an olive looks like. To its own surprise, the town has got one right."
      - The catapult has barely stopped creaking when a wreath arrives for {names}, from colleagues at the Social Club.
      - They open the violin case that {names} left behind, and there is not a note of music in it.
      - With {names} gone, six shops find that they are no longer likely to catch fire.
      - The town searches the car that {names} will not be needing. The trunk sleeps four.
      - "{names} offers the crowd a suitcase of money to forget the whole thing. The crowd takes it, and then forgets what it was for."
  - on: lynch
    if: { team: [springfield] }
    texts:
      - The town searches the home of {names} afterwards, and finds a library book, not even overdue.
      - "{names} is still a dot in the sky when somebody remembers the alibi."
      - The secret ledger that sank {names} turns out to be a bowling scorecard. The town agrees not to bring it up.
      - Springfield gets rid of {names}, one of its own, and puts up a small plaque blaming Shelbyville.
      - The suspicious package that {names} was carrying is opened at last. It is a cake for the meeting, and rather good.
      - Kent Brockman, who called {names} a monster at five, is mourning a pillar of the community by six.
      - It emerges that {names} was only acting strangely because of living in Springfield.
      - There is a long silence after {names} has gone. Then a boy at the back points at the whole town, and laughs.
  - on: lynch
    if: { day: [landslide] }
    texts:
      - Springfield has not agreed like this since it voted against the metric system. {names} never stands a chance.
      - So many people come for {names} that the crowd has to go in two sittings.
      - The hands go up against {names} so fast that the draught blows the doors open.
      - The vote against {names} is so large that Krusty has it on a T-shirt before it is counted.
  - on: lynch
    if: { day: [close] }
    texts:
      - There is one hand in it. Miss Hoover's class checks the sum, and {names} is out of luck.
      - "{names} loses by a single vote, and spends the ride to the gorge trying to guess whose."
      - The town is split almost down the middle, and {names} is standing in the slightly wrong half.
  - on: lynch
    if: { day: [tie] }
    texts:
      - The show of hands is dead level, but the catapult has been paid for. It goes to {names}.
      - The count comes out even. What happens next is not in the minutes, and neither, from now on, is {names}.
  - on: lynch
    if: { day: [switch] }
    texts:
      - The last hand of the day comes down, wavers and goes up again for {names}. The crowd turns round like a shopping cart.
      - One voter has a change of heart with a coat already on, and that is that for {names}.
      - It could have gone another way, until the very last voter switched sides. {names} had already ordered a pizza.
  - on: lynch
    if: { day: [idle] }
    texts:
      - "{names} could not be bothered to vote, and under the town charter that counts as a confession."
      - One vote would have helped {names}, who was on the couch and did not want to lose the spot.
      - The deciding vote against {names} is cast by an empty chair, the one reserved for {names}.
  - on: lynch
    if: { day: [upset] }
    texts:
      - The hands point one way and the ballot box another. This is Springfield, so {names} goes.
      - After a recount behind a curtain, the loser is {names}, which is news to everyone who can add.
      - Somebody else had more hands against them, but the paperwork says {names}, and it has a stamp on it.
  - on: lynch
    if: { day: [hammer] }
    texts:
      - The town has its majority, and sees no reason to miss the cartoons. {names} is dealt with early.
      - The gavel comes down while {names} is still standing up to speak.
  - on: noLynch
    if: { day: [tie] }
    texts:
      - The crowd splits evenly, marches off in different directions and meets itself behind the Krusty Burger. Everyone goes home.
      - The vote is tied. The charter says to settle it with a pig, and nobody can find the pig.
      - It is a dead heat, and the catapult seats only one.
  - on: noLynch
    if: { day: [silent] }
    texts:
      - The town hall is unlocked, heated and completely empty. There was a marathon of Itchy and Scratchy.
      - Asked for a show of hands, Springfield finds that both of them are holding snacks.
  - on: noLynch
    if: { day: [abstain] }
    texts:
      - Springfield votes firmly to do nothing, and for once delivers on a promise.
      - The motion to leave everybody alone is carried. Several people ask for a refund on their torches.
  - on: noLynch
    if: { day: [upset] }
    texts:
      - The town was sure that it had picked someone, but the ballot box says not. It is a very old box.
      - The hands were clear enough. Then came the counting, which Springfield has never been good at.
