name: false-story
do:
  - action: plant_story
    text: Insiders confirm that a new technology in phones is secretly recording every home, and the government knows.
    accounts: 3
