name: Ration
type: gear
icon: sliced-bread
folder: Camp
system:
  kind: ration
  slots: 0.25
  price: 0.5
  description: |
    Hard bread, hard cheese, hard sausage. Lunch takes one, and so does a night's rest.
