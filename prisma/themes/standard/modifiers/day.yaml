id: day
name: Day
aliases: [Daytime]
flavour: You keep office hours.
abilities:
  fits: [nightly, works-alone]
  except: [detonate]
  byDay: true
