opening:
  - The mob has moved in on Springfield. The town calls a meeting, and for once nobody proposes a monorail.
  - A lot of fresh concrete is being poured in Springfield, and nobody has ordered a building.
  - The evening news reports that gangsters walk among us, then advises viewers to panic at their own pace.
nightfall:
  - Night settles on Evergreen Terrace. The tyre fire makes a pleasant night light.
  - The cooling towers glow a restful green, and Springfield turns in.
  - Televisions click off all over town. Somewhere, a car idles with its lights out.
  - The last regular is swept out of the tavern, and the streets fall quiet.
deaths:
  - The breakfast news opens with a photograph of {names}, and then cuts to a water-skiing squirrel.
  - The flag at the elementary school hangs at half mast for {names}. It was stuck there anyway.
  - The Springfield Shopper runs a moving tribute to {names}, with only three spelling mistakes.
  - Someone repaints the population sign on the way into town. So long, {names}.
quietNight:
  - The clouds part over Springfield, and the only thing missing is a doughnut.
  - The breakfast news has nothing to report, and takes an hour to do it.
  - The population sign needs no repainting. The painter is furious.
lynch:
  - Springfield does what it does best, and forms a mob. Today it is for {names}.
  - The town hall votes, cheers, and only then looks round for {names}.
  - The catapult is wheeled out of the museum, and {names} leaves town by air.
  - Torches are two for one at the Kwik-E-Mart, which is bad news for {names}.
survived:
  - "{names} bounces off a roof, a wall and a cactus, and gets up asking about dinner."
  - The mob gives it everything. {names} is still there when the dust clears, and the mob's arms are tired.
noLynch:
  - The mob sets off with great purpose, passes a free buffet, and is not seen again.
  - The meeting turns into a musical number, and afterwards nobody can remember the motion.
  - Something good comes on television, and justice is put off until tomorrow.
endings:
  - team: springfield
    texts:
      - The mob is gone. By next week Springfield will have forgotten the whole thing, and learned nothing.
      - The town celebrates with a parade, a small riot and a second parade.
  - team: mafia
    texts:
      - Springfield belongs to the mob. Embarrassingly, the buses now run on time.
      - The statue in the square gets a new head, and it is wearing a very nice hat.
draw:
  - The credits roll with nothing settled. It is probably a two-parter.
  - Shelbyville annexes what is left, without much enthusiasm.
