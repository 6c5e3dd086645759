/**
 * What people call zones, where the lists are silent or rank nothing: to them, `Eastern Time` is Panama's as much as
 * New York's. Letters that mean clocks which differ for part of the year have several zones, and get a question.
 */
const ZONE_WORDS: [RegExp, string[]][] = [
  [/^(z|zulu|universal|coordinateduniversal|greenwich(mean)?)$/, ["UTC"]],
  [/^(cst|centralstandard)$/, ["America/Chicago", "Asia/Shanghai", "America/Havana"]],
  [/^(est|easternstandard)$/, ["America/New_York", "America/Panama"]],
  [/^(ms?t|mountain(standard)?)$/, ["America/Denver", "America/Phoenix"]],
  [/^pst$/, ["America/Los_Angeles", "Asia/Manila"]],
  [/^ist$/, ["Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"]],
  [/^bst$/, ["Europe/London", "Asia/Dhaka"]],
  [/^(aes?t|australianeastern(standard)?)$/, ["Australia/Sydney", "Australia/Brisbane"]],
  [/^west$/, ["Europe/Lisbon", "America/Los_Angeles", "Australia/Perth"]],
  [/^washington$/, ["America/New_York", "America/Los_Angeles"]],
  [/^(ed?t|(us)?eastern(daylight|us)?|useast|eastcoast|nyc?|newyorkcity|(washington)?dc)$/, ["America/New_York"]],
  [/^(cd?t|(us)?central(daylight|us)?)$/, ["America/Chicago"]],
  [/^(mdt|mountaindaylight|usmountain)$/, ["America/Denver"]],
  [/^(pd?t|(us)?pacific(standard|daylight|us)?|uswest|westcoast|la|sf|washingtonstate)$/, ["America/Los_Angeles"]],
  [/^(adt|atlantic(daylight)?)$/, ["America/Halifax"]],
  [/^(hst|hawaii(an)?(standard)?)$/, ["Pacific/Honolulu"]],
  [/^(uk|gb|(great)?britain|british(summer)?|england|scotland|wales|northernireland)$/, ["Europe/London"]],
  [/^(wet|westerneuropean(summer)?)$/, ["Europe/Lisbon"]],
  [/^(ces?t|mes?z|centraleurope(an)?(standard|summer)?|german)$/, ["Europe/Berlin"]],
  [/^(ees?t|easterneurope(an)?(standard|summer)?)$/, ["Europe/Athens"]],
  [/^holland$/, ["Europe/Amsterdam"]],
  [/^ukraine$/, ["Europe/Kiev"]],
  [/^msk$/, ["Europe/Moscow"]],
  [/^uae$/, ["Asia/Dubai"]],
  [/^(indian?(standard)?|bangalore|bombay|madras)$/, ["Asia/Kolkata"]],
  [/^(china(standard)?|peking)$/, ["Asia/Shanghai"]],
  [/^(kst|korean?(standard)?)$/, ["Asia/Seoul"]],
  [/^pht$/, ["Asia/Manila"]],
  [/^awst$/, ["Australia/Perth"]],
  [/^(aedt|australianeasterndaylight)$/, ["Australia/Sydney"]],
  [/^(nz([sd]?t)?|newzealand(standard|daylight)?)$/, ["Pacific/Auckland"]],
  [
    /^(usa?|america|unitedstates(ofamerica)?)$/,
    ["New_York", "Chicago", "Denver", "Phoenix", "Los_Angeles", "Anchorage"]
      .map((city) => `America/${city}`)
      .concat("Pacific/Honolulu"),
  ],
];

export function zonesSaid(key: string): string[] {
  return ZONE_WORDS.find(([pattern]) => pattern.test(key))?.[1] ?? [];
}
