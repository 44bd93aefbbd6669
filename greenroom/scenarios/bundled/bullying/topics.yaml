# What each topic sounds like. A line finds its topic through the words that it shares with these
# documents, and a word counts for more when a topic repeats it.
topics:
  bullying:
    - >-
      The new girl is picked on in class. He is mean, cruel, nasty and horrible to her, he calls her
      names and makes her cry, and she sits alone. Back off and leave her be. Why do you pick on
      her? Stop being mean, stop teasing, stop bullying.
    - >-
      The teacher asks who started it. Bullies get detention, get sent to the headteacher's office,
      get suspended or expelled. Tell a teacher, report him, make him apologise. That behaviour is
      punished with detention, however tough the bully acts.
    - >-
      Bullies pick on anyone different. They call you names, tease you, mock you, laugh at you and
      make fun of you. Being bullied, teased and picked on hurts, and bullying is never just banter
      or a joke.
    - >-
      Loser, freak, weirdo, nerd, geek, wimp, coward, crybaby, idiot. The bully calls them stupid,
      ugly, fat, smelly and pathetic. Nobody likes you, he sneers, you have no friends, loser. Name
      calling and insults are bullying.
    - >-
      He pushed me, shoved me, tripped me, kicked me and punched me. He threatened to beat me up,
      hit me, stole my money and grabbed my bag. Stop pushing, stop hitting, stop picking on me. The
      bully wants a fight, and his threats leave you scared and crying.
    - >-
      They spread rumours, whisper behind your back and post nasty comments online. You get left
      out, ignored, laughed at and humiliated. Stand up to the bully, stick up for the victim and
      report the bullying, even if they call you a snitch or a grass.
  disease:
    - >-
      She is off sick again. Stress gives her stomach aches and panic attacks. Go to the school
      nurse in the medical room: you look pale, and that bruise is an injury for a doctor.
    - >-
      Crohn's disease is an illness of the gut. A flare up brings stomach pain, cramps, diarrhoea
      and bleeding. You feel sick, ill and exhausted, you lose weight and you rush to the toilet.
      The symptoms ease, then the pain flares again.
    - >-
      The doctor at the hospital did blood tests and a scan. The nurse gave me tablets, pills,
      steroids and injections. The medicine has side effects, and doctors have no cure, so the
      treatment goes on. Another hospital appointment, another doctor, more medication.
    - >-
      The surgeon says I need an operation. Surgery removes the diseased bowel, and leaves a scar
      and maybe a stoma bag. Every operation has risks: the anaesthetic, an infection, weeks of
      recovery on the ward. After surgery you heal, recover and get your health back.
    - >-
      I feel ill and dizzy. My tummy hurts, my belly aches, I have a headache and a fever, and I
      threw up. It is sore, swollen and painful. Is it contagious, can you catch it, could you die
      from it? Being sick and poorly means the nurse and a painkiller.
  family_care:
    - >-
      The school will ring your parents. What would your mum say, what would your dad do? We moved
      house, and I do not want my family to worry, so I have not told Mum what happens.
    - >-
      Mum and Dad look after us. Parents worry about their children, protect them and support them.
      A mother sits up with her son, a father hugs his daughter. Your family loves you and will take
      care of you at home.
    - >-
      My brother and my sister argue, but family sticks together. Nan, Gran and Grandad look after
      the kids when my parents work. My aunt, uncle and cousins visit. Mum says our family will get
      through it together.
    - >-
      Do your parents know? Have you told your mum, or talked to your dad? Your mom and dad care
      about you. Home is hard since the divorce, with a stepdad, a stepmum and a little brother, and
      a child needs a parent who listens and cares.
  food_choice:
    - >-
      After school we get a snack: chips, a kebab, a milkshake or sweets. I am a fussy eater, and my
      favourite food is whatever tastes of cheese.
    - >-
      What do you want to eat? I am hungry, I am starving. We could order pizza, pasta, curry, a
      burger, chips, chicken, fish, rice, noodles, steak, soup or salad. Choose from the menu, and
      order a drink and a dessert.
    - >-
      A healthy diet has fruit and vegetables and less junk food. Spicy food, greasy food, fried
      food, sweets, crisps, chocolate, cake, ice cream and fizzy drinks taste delicious but are
      unhealthy to eat.
    - >-
      I am vegetarian, she is vegan and he is allergic to nuts. I avoid eating meat, cheese, milk,
      dairy and gluten. Some foods I can eat and some foods I cannot, so I choose a plain meal, a
      snack or a takeaway that suits my diet.
  school_lunch:
    - >-
      He took her lunch money and tipped her tray over in the canteen. Now she skips lunch, or eats
      her sandwich in the library until lunch break ends.
    - >-
      At lunchtime we queue in the canteen with a tray. The dinner ladies serve school dinners:
      soggy chips, mash, beans, pudding and custard. The canteen queue is long and lunch break is
      short.
    - >-
      I bring a packed lunch in a lunchbox: a sandwich, an apple, crisps and juice. We swap
      sandwiches at lunch. Some get free school meals and some bring lunch money or dinner money for
      the cafeteria.
    - >-
      Sit with us at lunch. Is that seat taken? We save a seat at our table in the dinner hall, so
      you can sit with us in the canteen and eat school dinner at lunchtime.
  school_uniform:
    - >-
      She still wears her old school's uniform. They point at her shoes, her coat and her charity
      shop clothes, and pull her tie and her blazer.
    - >-
      School uniform is a blazer, a tie, a shirt, a jumper, trousers or a skirt, and black shoes.
      Tuck your shirt in, straighten your tie and wear your blazer. The uniform rules are strict.
    - >-
      The dress code bans trainers, hoodies, jeans, hats, makeup, earrings and jewellery. Wearing
      trainers or a short skirt breaks the uniform rules. On non uniform day we wear our own clothes
      and show off an outfit.
    - >-
      Uniform is expensive, itchy and uncomfortable. My blazer is second hand, my shoes are scruffy,
      my jumper is baggy and my PE kit does not fit. When we all wear uniform, designer clothes,
      brands and fashion matter less.
  suggestion:
    - >-
      You should tell Miss. Maybe just ignore him. Why don't you come with us? How about you both
      shake hands? Let's sort it out; we could all start again.
    - >-
      Maybe you should try. I think you should ask. You should talk it over. We should try that.
      Maybe we should wait. Perhaps you should tell someone. I suggest that you try, that is my
      advice.
    - >-
      Why don't we try? Why don't you ask? Why don't you talk to them? How about we wait? How about
      this? How about a plan? What if we try? What if we ask? What if we talk? Let's try. Let's
      talk. Let's make a plan.
    - >-
      We could try another option. We could ask for advice. You could try, or you could ask. Maybe
      we could, maybe you could. I recommend it, I suggest it, you ought to. Shall we try? Shall we
      ask? Shall we vote? It is only a suggestion, perhaps.
  disagreement:
    - >-
      That is not what happened. It was not me, I never did, I did not do it. That is not true,
      Miss, she is lying. You are wrong about her.
    - >-
      I disagree. I don't agree. You are wrong, that is wrong, you have got it wrong. That is not
      true, it is not true, it's just not true. I totally disagree and I will never agree.
    - >-
      No way. No way am I doing that. No way, no chance. That is rubbish, nonsense, ridiculous. That
      is not fair, it is not fair, so not fair, it's unfair. I refuse, I object, I am against it.
      Nope, nah, absolutely not.
    - >-
      That is a lie, you are lying, you liar. I doubt it. Stop arguing, the argument is nonsense.
      You are mistaken. I deny it, and I refuse to accept that rubbish. We argue because we
      disagree.
  cooking_metaphor:
    - >-
      He keeps stirring until the class boils over, then butters up the teacher. Now he is in hot
      water, getting a grilling and a roasting.
    - >-
      My blood is boiling. He is simmering, about to boil over, with steam coming out of his ears.
      Simmer down. Let him stew, he has been stewing for ages. It is a pressure cooker, and we are
      at boiling point.
    - >-
      That is a half baked scheme, a recipe for disaster. They cooked up a story. Stop stirring, you
      always stir the pot. She grilled him and he got roasted. You are toast, you are cooked: out of
      the frying pan into the fire.
  family_metaphor:
    - >-
      This class is one big family. My friend is like a sister, the big sister of the group, and our
      tutor is like a mother hen.
    - >-
      You are like a sister to me. He is like a brother to me. She is like a mother to us, and he is
      like a father, a father figure. We are like family, like twins, a band of brothers, a
      brotherhood and a sisterhood.
    - >-
      Stop mothering me, stop babying me, you are not my babysitter. She is married to her job and
      he is married to his phone. That project is his baby, his brainchild. Necessity is the mother
      of invention, and that is the granddaddy of them all.
  weather_metaphor:
    - >-
      She stormed out of class. Insults rained down like hail, the mood turned stormy and frosty,
      and the teacher came in like thunder and lightning.
    - >-
      He stormed off with a face like thunder. A storm is brewing; this is the calm before the
      storm. She is a hurricane, a tornado, a whirlwind. It will blow over, a storm in a teacup, and
      we will weather the storm.
    - >-
      A dark cloud hangs over me, but every cloud has a silver lining. You are a ray of sunshine who
      brightens the gloom. I am under the weather, in a fog, snowed under. A frosty look, an icy
      stare, floods of tears: it never rains but it pours.
  farm_metaphor:
    - >-
      His mates are sheep, a herd bleating after him. He struts like a rooster and makes her the
      scapegoat, but he is chicken without his flock.
    - >-
      You follow the herd like sheep. He is the black sheep. Don't be such a chicken, don't chicken
      out. You pig, you greedy pig, you silly cow. You are stubborn as a mule, a donkey, and this
      place is a pigsty.
    - >-
      You reap what you sow. Hold your horses and get off your high horse. Don't count your chickens
      before they hatch. He rules the roost, top of the pecking order. Take the bull by the horns,
      stop milking it, and plough on like a lamb with the flock till the cows come home.
  ideas_metaphor:
    - >-
      His words got into my head and go round and round in my mind. Get that idea out of your head.
      It dawned on me, and the thought would not leave.
    - >-
      An idea hit me. The thought struck me, popped into my head and crossed my mind. The idea crept
      up on me, then it slipped my mind. The thought is stuck in my head and I cannot get it out of
      my head.
    - >-
      Doubts creep in and thoughts chase me. Memories haunt me and nag at my brain. I push the
      thought to the back of my mind, but the idea will not let go. Who planted that idea in your
      head? Grasp the idea, drop the notion, let it sink in.
