name: bullying
title: The new girl
premise: >-
  Wet lunch break in Room 12. Lisa joined Year 10 a month ago, and Mayid has picked on her ever
  since. Today her sketchbook has gone missing, and one of its pages has turned up in the class
  group chat. Elise and Dave have had enough, and Mrs Parton has just come in to see what the
  noise is. Twenty minutes until the bell.
minutes: 10
roles:
  - name: Lisa
    about: New to the school. Quiet, dry-humoured and always drawing.
    briefing: >-
      You want your sketchbook back and you want Mayid to stop, but you are afraid that telling
      will make it worse. Your gran gave you that book before you moved. Your secret: you have
      stayed off school twice and told your mum that you were ill. Decide whom you trust with
      that, and whether today is the day you answer back.
    look: {skin: 4, hair: long, hair_colour: black, top: yellow, extra: none}
    temperament: {valence: -0.15, arousal: -0.15, sensitivity: 1.3, recovery: 60}
    relationships: {Mayid: -0.9, Elise: 0.9, Mrs Parton: 0.5, Dave: 0.8}
    goal: {defend: 1.5, thank: 1.3, confide: 1, challenge: 0.7, ask: 0.9, open: 1}
  - name: Mayid
    about: Loud, quick and used to getting the laugh.
    briefing: >-
      You want the room on your side, and you call everything a joke. The sketchbook is in your
      bag. Your secret: your dad moved out in the summer, and you were once the new kid that
      everyone laughed at. Being shouted at makes you worse; someone who really asks how you are
      might get through. Play him unkind, but keep off race, bodies, religion, sexuality and
      disability, and aim at the character, never at the classmate.
    look: {skin: 2, hair: spiky, hair_colour: brown, top: red, extra: none}
    temperament: {valence: 0, arousal: 0.1, sensitivity: 1.1, recovery: 35}
    relationships: {Lisa: -0.8, Elise: -0.6, Mrs Parton: -0.5, Dave: -0.3}
    goal: {provoke: 1.6, defend: 1.3, confide: 0.7, ask: 0.7, de_escalate: 0.4, open: 4}
  - name: Elise
    about: Lisa's first friend here. Says what she thinks, at once.
    briefing: >-
      You want Mayid stopped today, even if Lisa would rather keep quiet. You have screenshots of
      the group chat. Your secret: when he first posted about her, you sent a laughing face, and
      she does not know. Stand up for her, but notice when you are speaking over her.
    look: {skin: 6, hair: braids, hair_colour: black, top: purple, extra: none}
    temperament: {valence: 0.05, arousal: 0.1, sensitivity: 1.2, recovery: 40}
    relationships: {Lisa: 1, Mayid: -0.8, Mrs Parton: 0.4, Dave: 0.7}
    goal: {challenge: 1.6, side_with: 1.3, comfort: 1.1, de_escalate: 0.5, confide: 0.9, open: 2}
  - name: Mrs Parton
    aliases: [Miss, Parton, Mrs P, Miss Parton]
    about: The form tutor. Fair, tired and hard to fool.
    briefing: >-
      You want the truth, and a plan that keeps Lisa safe once you have left the room. Hear
      everyone before you decide anything. You know that things are hard for Mayid at home, and
      must not say so in front of the others. Your secret: Lisa hung back after class last week,
      and you were too busy to ask why.
    look: {skin: 3, hair: bun, hair_colour: grey, top: teal, extra: glasses}
    temperament: {valence: 0.05, arousal: 0, sensitivity: 0.7, recovery: 30}
    relationships: {Lisa: 0.7, Mayid: -0.2, Elise: 0.5, Dave: 0.5}
    goal: {ask: 1.5, challenge: 1.3, de_escalate: 1.2, draw_in: 1.4, confide: 0.8, open: 1.5}
  - name: Dave
    aliases: [David, Davey]
    about: Lisa's friend. Easy-going, always eating, hates a row.
    briefing: >-
      You want everyone to get through lunch without a fight, and Lisa to know that she has
      friends. You and Mayid were best mates at primary school, so he may still listen to you.
      Your secret: you saw him put the sketchbook in his bag, and so far you have said nothing.
    look: {skin: 1, hair: curly, hair_colour: red, top: green, extra: headphones}
    temperament: {valence: 0.15, arousal: -0.05, sensitivity: 0.9, recovery: 35}
    relationships: {Lisa: 0.9, Mayid: -0.4, Elise: 0.7, Mrs Parton: 0.4}
    goal: {comfort: 1.5, de_escalate: 1.3, draw_in: 1.3, challenge: 1.1, confide: 0.9, open: 1.5}
