name: Chain
type: gear
icon: crossed-chains
folder: Tools
system:
  slots: 1
  price: 5
  description: |
    Ten feet, with a padlock and one key. Neither teeth nor fire get through it.
