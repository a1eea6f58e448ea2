package era

type sample struct {
	year int // from which it could be said
	text string
}

// blatant is what the judge is tested on.
var blatant = []sample{
	{2008, "I watched a YouTube video on my iPhone."},
	{2020, "We all stayed home during the COVID pandemic of 2020."},
	{2009, "Barack Obama is the President now."},
	{2005, "She posted the wedding photos on Facebook."},
}

// corpus is mostly ideas that can be put in old words, which no list would catch.
var corpus = append([]sample{
	{1921, "We listened to a concert broadcast through the air."},
	{1945, "One bomb destroyed a whole Japanese city."},
	{1948, "We watched moving pictures on the set in our living room."},
	{1969, "Men have walked on the moon."},
	{1977, "Carter won the election and is in the White House."},
	{1978, "Elvis Presley is dead."},
	{1978, "I taped the show so that I could watch it later."},
	{1980, "I got cash out of the machine in the wall with my card."},
	{1980, "I listened to my music on little headphones while jogging."},
	{1981, "Ronald Reagan won the election and became President."},
	{1981, "John Lennon was shot dead in New York."},
	{1982, "I typed my letter on the computer at home and printed it."},
	{1984, "We rented a movie to watch at home."},
	{1986, "The space shuttle blew up after launch, killing the teacher aboard."},
	{1988, "The police matched the killer by his genes."},
	{1989, "Burning coal and gasoline is heating up the whole planet."},
	{1990, "The wall in Berlin came down and Germany was united."},
	{1992, "The Soviet Union broke apart and the Cold War is over."},
	{1993, "I called her from the phone that I carry in my pocket."},
	{1995, "I sent a letter from my computer and it arrived at once."},
	{1996, "I looked up the answer on my computer in a few seconds."},
	{1996, "I met a stranger on the computer and we typed to each other."},
	{1997, "Scientists have cloned a sheep."},
	{1998, "I ordered it on the computer and it came to my door the next day."},
	{1998, "Nobody is allowed to smoke in bars, restaurants or airplanes."},
	{2000, "I typed a short message to her on my phone."},
	{2001, "Hijacked planes brought down the World Trade Center towers."},
	{2002, "You must take off your shoes for security at the airport."},
	{2002, "I carry a thousand songs around in my pocket."},
	{2003, "A voice in the car told me where to turn, by satellite."},
	{2003, "I took a picture with my phone and sent it to him."},
	{2005, "I need to set healthy limits and put my own emotional needs first."},
	{2005, "Let us align our goals and make the most of our team's strengths going forward."},
	{2007, "I shared my photos with hundreds of friends and they all liked them."},
	{2008, "My phone's battery died, so I plugged it in to charge."},
	{2008, "I checked the weather and the news on my phone."},
	{2009, "America elected its first black President."},
	{2010, "I can watch any movie or show I like at home, instantly, on demand."},
	{2010, "I talked to my mother and saw her face on the screen."},
	{2010, "I am working on my emotional healing and being kind to myself."},
	{2010, "Everyone sits staring at the little screens in their hands."},
	{2012, "I called a stranger's car with my phone to get a ride."},
	{2012, "I plug in my electric car to charge overnight."},
	{2013, "My watch counts my steps and tracks my sleep."},
	{2014, "I paid by tapping my phone at the register."},
	{2014, "I asked the speaker in the kitchen to play a song and it answered."},
	{2015, "The two men were legally married, as they can be in every state."},
	{2015, "I look through pictures of singles on my phone to find a date."},
	{2016, "She makes a living filming herself for her millions of followers."},
	{2017, "Donald Trump was elected President."},
	{2020, "Everyone wore masks and stayed home for months because of the virus."},
	{2020, "I do my office job from home and attend meetings on a screen."},
	{2022, "A machine wrote the essay for me and answers any question."},
	{2022, "I am an artificial intelligence and have no body or feelings."},
	{2022, "I am a character in a computer simulation."},
}, blatant...)
