id: springfielder
name: Springfielder
team: springfield
flavour: You are in the back of every crowd in this town, and you brought your own torch.
