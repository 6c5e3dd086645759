/** Each nickname holds its username, so that a reader of the demo can tell who typed a command. */
const NICKNAMES = {
  ann: "Annika_92",
  bob: "Bobcat in a Trenchcoat",
  cy: "xX_Cyclone_Xx",
  dee: "Dee ★",
  eli: "eli.was.framed",
  fay: "Fayçal",
  gus: "GrumpyGus1987",
  hal: "Halcyon Daze",
  ivy: "ivy (on holiday)",
  jo: "José María",
  kit: "kitsune_tsuki",
  lee: "Definitely Not Lee",
  max: "MaximumOverthink",
  nia: "Nia O'Connell",
  oz: "oz",
  pia: "Pia | she/her",
  quin: "TheMightyQuin",
  ray: "stingray_2004",
  sue: "Sue de Nîmes",
  tom: "tomatosoup",
  una: "Una Ní Bhriain",
  vic: "[EU] Victor",
  wes: "Wild Wild Wes",
  xia: "Xia 小夏",
  yan: "Yanitsa Яница",
  zoe: "zoe ✨ zzz",
};

export function demoPeople(count: number): { username: string; nickname: string }[] {
  const people = Object.entries(NICKNAMES);
  return Array.from({ length: Math.ceil(count / people.length) }, (_, round) =>
    people.map(([username, nickname]) =>
      round === 0
        ? { username, nickname }
        : { username: `${username}${round + 1}`, nickname: `${nickname} ${round + 1}` },
    ),
  )
    .flat()
    .slice(0, count);
}
