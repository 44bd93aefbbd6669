# What each topic sounds like. A line finds its topic through the words that it shares with these
# documents, and a word counts for more when a topic repeats it.
topics:
  bullying:
    - >-
      What if people at school find out, and stare, and laugh at me? They already tease me and call
      me names. I do not want to be the freak whom the bullies pick on.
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
      Should I have the operation, the ileostomy? It is my body and my decision. The consultant says
      the inflammation in my intestine is worse and the drugs have stopped working. Without the op,
      the Crohn's could get worse.
    - >-
      Living with a stoma means a bag, a pouch on your stomach. Will the bag leak or smell, and will
      the scar show? Patients swim and play sport after surgery. The stoma nurse explains the
      condition, and the specialist says remission could last years.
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
      He is our son, our boy, and we want the best for him. His mother fusses, his father avoids the
      subject and his older brother jokes. Dad, talk to your son. A husband and wife, a whole
      family, must support him and be there for him.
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
      We are at a restaurant and the waiter is ready for our order. Is there a mild dish on the
      menu? The dietitian said to avoid spicy meals, fibre, popcorn and coffee, so I will have plain
      chicken and rice for dinner, with water to drink.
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
      School dinners upset me, so I take a packed lunch. At lunchtime the canteen has nothing that
      suits me, and I leave the lunch queue with an empty tray.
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
      Will it show under my school uniform? My trousers are loose, my shirt is baggy and I wear my
      blazer all day. Changing into PE kit is worse than any clothes.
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
      Maybe you should get a second opinion. Why don't we list the pros and cons? How about you
      sleep on it? Let's hear him out; we could decide later.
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
      That is not up to you. You are wrong, and I will not agree to it. It is out of the question. I
      am against it, I refuse, and I don't want to discuss it.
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
      We put it on the back burner and let it simmer. Don't sugarcoat it. I have a lot on my plate,
      and it is food for thought, hard to swallow while everyone stews.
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
      My best mate is like a brother. The ward became a second family, with a nurse like a mother
      who kept mothering and babying us all.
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
      The news was a bolt of lightning, a cloud over us all. There are stormy days and sunny spells,
      but we will ride out the storm and see a rainbow.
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
      I feel like a guinea pig, prodded like cattle, a lamb led to slaughter. Don't put all your
      eggs in one basket, or the cart before the horse.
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
      The thought of it follows me around and weighs on my mind. He runs from the idea and buries
      it, but the question keeps creeping into his head.
    - >-
      An idea hit me. The thought struck me, popped into my head and crossed my mind. The idea crept
      up on me, then it slipped my mind. The thought is stuck in my head and I cannot get it out of
      my head.
    - >-
      Doubts creep in and thoughts chase me. Memories haunt me and nag at my brain. I push the
      thought to the back of my mind, but the idea will not let go. Who planted that idea in your
      head? Grasp the idea, drop the notion, let it sink in.
