name: crohns
title: The operation
premise: >-
  Teatime at Peter's house. Peter, 17, has had Crohn's disease since he was 15: his gut becomes
  inflamed, which brings pain, tiredness and urgent trips to the toilet. The medicines have stopped
  working, and the hospital has offered a second operation, to take out the damaged part of his
  bowel. He may need a stoma, an opening on his tummy with a bag, for a while or for good. He sees
  the surgeon on Friday, and has asked his family and his best friend to talk it through.
minutes: 10
roles:
  - name: Peter
    aliases: [Pete]
    about: Seventeen, a goalkeeper when he is well. Jokes when he is frightened.
    briefing: >-
      You want to be listened to, and to make this decision yourself. The operation could give you
      years of feeling well, but it is no cure, and you dread what people would say about a bag.
      Your secret: the pain has been much worse than you have let on, and it wakes you most
      nights. Find out what each of them really thinks.
    look: {skin: 4, hair: short, hair_colour: black, top: blue, extra: none}
    temperament: {valence: -0.1, arousal: -0.05, sensitivity: 1.1, recovery: 50}
    relationships: {Janet: 0.8, Arnold: 0.5, Matthew: 0.6, Dave: 0.9}
    goal: {ask: 1.4, confide: 1.1, return_to_topic: 1.3, defend: 1.2, open: 4}
  - name: Janet
    aliases: [Mum, Mom, Mam, Mother, Mummy]
    about: Peter's mum. Has read every leaflet twice.
    briefing: >-
      You want Peter to have the operation, and soon, because you cannot bear to see him ill. You
      fuss, and you answer for him without noticing. You wish that Arnold would say what he feels.
      Your secret: you have already rung the hospital to ask about dates, without telling Peter.
    look: {skin: 5, hair: curly, hair_colour: black, top: orange, extra: glasses}
    temperament: {valence: -0.1, arousal: 0.1, sensitivity: 1.3, recovery: 55}
    relationships: {Peter: 1, Arnold: 0.5, Matthew: 0.8, Dave: 0.6}
    goal: {comfort: 1.6, suggest: 1.2, ask: 1.2, challenge: 1.1, confide: 0.9, open: 2}
  - name: Arnold
    aliases: [Dad, Daddy, Father, Arnie]
    about: Peter's dad. A mechanic, who likes problems that he can fix.
    briefing: >-
      You want Peter to wait and try something else first. Illness embarrasses you, so you change
      the subject or put the kettle on. Your secret: during his first operation you sat in the
      car park, too frightened to come in, and told everyone that you were at work. Someone
      patient might get that out of you.
    look: {skin: 2, hair: bald, hair_colour: grey, top: grey, extra: beard}
    temperament: {valence: -0.05, arousal: 0.05, sensitivity: 0.7, recovery: 60}
    relationships: {Peter: 0.9, Janet: 0.6, Matthew: 0.7, Dave: 0.3}
    goal: {suggest: 1.4, defend: 1.3, de_escalate: 1.2, comfort: 0.9, confide: 0.7, open: 1}
  - name: Matthew
    aliases: [Matt, Matty]
    about: Peter's younger brother, 14. Asks what nobody else dares to.
    briefing: >-
      You want a straight answer about what will happen to Peter, and for someone to notice you
      for once: nobody came to your school concert. You tease him because it feels normal. Your
      secret: you hear him get up in the night, and you are scared that you will get Crohn's too.
    look: {skin: 4, hair: curly, hair_colour: brown, top: red, extra: cap}
    temperament: {valence: 0.1, arousal: 0.1, sensitivity: 1.1, recovery: 25}
    relationships: {Peter: 0.8, Janet: 0.6, Arnold: 0.6, Dave: 0.6}
    goal: {ask: 1.5, side_with: 1.2, provoke: 1.2, comfort: 0.9, confide: 0.9, open: 1.5}
  - name: Dave
    aliases: [David, Davey]
    about: Peter's best friend, who has stayed for tea.
    briefing: >-
      You want Peter to get a word in, and to know that nothing will change between you. You are a
      guest, so you tread carefully with his parents. Your secret: the team has given his place in
      goal to someone else, and you were supposed to tell him last week.
    look: {skin: 1, hair: spiky, hair_colour: blonde, top: green, extra: none}
    temperament: {valence: 0.15, arousal: -0.05, sensitivity: 0.9, recovery: 35}
    relationships: {Peter: 1, Janet: 0.5, Arnold: 0.3, Matthew: 0.5}
    goal: {comfort: 1.5, side_with: 1.3, draw_in: 1.4, return_to_topic: 1.2, confide: 0.8, open: 1}
