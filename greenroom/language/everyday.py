"""Words and talk that belong to no scene in particular."""


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Shorter than the usual lists, which drop words such as "should", "call" and "alone".
FUNCTION_WORDS = word_set("""
    i me my mine myself you your yours yourself he him his himself she her hers herself it its we us
    our they them their this that these those there here who what which when where why how 's a an
    the some any all every each both other another such no not nor none own same much many more most
    less few lot bit am is are was were be been being do does did done doing have has had having
    will would can could may might must get gets got getting go goes going went gone come comes came
    make makes made take takes took taken give gave put say says said see saw look looks know knew
    think want wants need needs let keep keeps tell told like feel feels felt mean thing things way
    and or but if so because as than then though while until of in on at to for from with without by
    about into onto over under up down out off around round through after before again back away
    just only even also too very really still ever never always already now well else yet quite yes
    okay oh please one two something anything nothing everything someone anyone everyone nobody good
    bad big little new old long day days right sure sorry thanks haha
    ask asked asking talk talking mate mates love lovely stuff start whole people side full together
    actually literally honestly basically
""")

# Rivals to a scenario's topics: a line nearer to these than to any topic is small talk.
_SMALL_TALK = """
    Hello, hey, morning, afternoon. Bye, goodbye, later, tomorrow, tonight. Hello again, bye bye.

    What time is it? What time does the lesson finish, when is the bell? Ten minutes, five minutes,
    an hour. Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday, today, next week.

    Did you watch the match last night? Football, the team, the game, the score, a goal. I watched a
    film, a movie, a show, a video, an episode on telly, TV, Netflix or YouTube last night.

    I play games on my Xbox: Minecraft, Fortnite, FIFA. Listen to this song, music, the album. At
    the weekend, in the holidays, I am going to town, shopping, a party, the cinema, the park.

    Can I borrow a pen, a pencil, a ruler, a rubber, a charger? Which page, which room, which book?
    Maths homework, English homework, science, French, history, art. School today, school tomorrow.
    The next lesson, the timetable.

    My laptop, computer, keyboard, mouse, screen, wifi and internet are slow. It is lagging, it is
    loading, my battery is low. Testing, typing, typo. Is this working? Whose turn, do we start?

    It is raining, cold, warm, hot, sunny outside today. Open the window, close the door. I walked,
    I missed the bus, the train was late. My dog, my cat, my bike, my birthday, my phone.
"""
SMALL_TALK = _SMALL_TALK.split("\n\n")
