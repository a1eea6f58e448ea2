package people

import "strings"

// The stock from which generated people are made.

var firstNames = map[string][]string{
	"female": strings.Fields(`Abigail Adriana Aisha Alice Alicia Amanda Amy Ana Andrea Angela Anita Anna Ashley Barbara
		Beatriz Beth Bonnie Brenda Brianna Camila Carla Carmen Carol Caroline Cheryl Chloe Christine Claire Claudia Connie
		Cynthia Daniela Dawn Deborah Denise Diana Dolores Donna Doris Elaine Elena Ellen Emily Erica Erin Esther Eva Farah
		Frances Gabriela Gail Gloria Grace Hannah Heather Helen Holly Imani Irene Isabel Jacqueline Janet Jasmine Jean
		Jenna Jessica Joan Joyce Judith Julia Karen Kayla Keisha Kelly Kim Laura Leah Leticia Lillian Linda Lisa Lorraine
		Lucia Lydia Marcia Margaret Maria Marisol Martha Megan Mei Melissa Michelle Monica Nadia Nancy Naomi Natalie Nicole
		Nina Noor Olivia Pamela Patricia Paula Rachel Rebecca Renee Rita Rosa Ruth Sandra Sara Sharon Sofia Sonia Susan
		Tamara Tanya Teresa Thuy Tiffany Valerie Vanessa Vera Wanda Wendy Yolanda Yuna Zoe`),
	"male": strings.Fields(`Aaron Adam Ahmed Alan Albert Alejandro Andre Andrew Anthony Antonio Arjun Arthur Ben Bernard
		Brandon Brian Bruce Caleb Calvin Carl Carlos Charles Chris Clarence Cody Craig Curtis Dale Daniel Darnell David
		Dean Dennis Derek Diego Donald Douglas Dylan Earl Eduardo Edward Eli Eric Ethan Eugene Felix Fernando Francisco
		Fred Gabriel Gary George Gerald Glenn Gordon Greg Harold Hassan Hector Henry Howard Ian Isaac Ivan Jack Jacob Jamal
		James Jason Javier Jeff Jerome Jesse Joel John Jorge Joseph Juan Julian Justin Keith Kenji Kevin Kyle Larry Leo
		Leonard Louis Luis Malik Manuel Mario Mark Martin Matthew Michael Miguel Minh Nathan Neil Noah Omar Oscar Patrick
		Paul Pedro Peter Rafael Ralph Ravi Raymond Richard Robert Roger Roy Russell Ryan Samuel Scott Sean Stanley Stephen
		Terrence Thomas Todd Travis Tyler Victor Vincent Walter Wayne Wei William`),
	"": strings.Fields(`Alex Avery Casey Charlie Dakota Drew Emerson Jamie Jordan Kai Lee Morgan Quinn Riley Robin Rowan Sage Sam`),
}

var surnames = strings.Fields(`Abbott Acosta Adams Aguilar Ahmed Ali Allen Alvarez Anderson Bailey Baker Banks Barnes Becker
	Bell Bennett Bishop Boyd Bradley Brooks Brown Bryant Burke Butler Campbell Carlson Carter Castillo Castro Chan Chang
	Chavez Clark Cohen Cole Coleman Collins Cook Cooper Cox Crawford Cruz Cunningham Daniels Davis Delgado Diaz Dixon Doyle
	Duncan Dunn Edwards Elliott Ellis Espinoza Evans Ferguson Fernandez Fischer Fisher Flores Ford Foster Fox Freeman Fuller
	Garcia Gardner Gibson Gomez Gonzalez Gordon Graham Grant Gray Green Griffin Gupta Gutierrez Guzman Hall Hamilton Hansen
	Harper Harris Hart Hawkins Hayes Henderson Hernandez Herrera Hicks Hill Hoffman Holmes Howard Huang Hudson Hughes Hunt
	Jackson Jacobs James Jenkins Jensen Jimenez Johnson Jones Kaplan Keller Kelly Kennedy Khan Kim King Knight Kowalski Lane
	Larson Lawson Le Lee Lewis Li Liu Long Lopez Lynch Marshall Martin Martinez Mason McCoy Medina Mendoza Meyer Miller
	Mills Mitchell Moore Morales Moreno Morgan Morris Murphy Murray Myers Nelson Nguyen Nichols Novak O'Brien Olson Ortiz
	Owens Palmer Park Parker Patel Patterson Payne Perez Perkins Perry Peterson Pham Phillips Pierce Porter Powell Price
	Ramirez Ramos Reed Reyes Reynolds Rice Richardson Rivera Roberts Robinson Rodriguez Rogers Romero Ross Ruiz Russo Ryan
	Salazar Sanchez Sanders Santos Schmidt Schultz Scott Shah Shaw Silva Simmons Singh Smith Snyder Soto Spencer Stevens
	Stewart Stone Sullivan Taylor Thomas Thompson Torres Tran Tucker Turner Vargas Vasquez Wagner Walker Wallace Wang Ward
	Warren Washington Watson Weaver Webb Weber Wells West White Williams Wilson Wong Wood Wright Wu Yang Young Zhang`)

// schoolings repeats each level about as often as American adults have it.
var schoolings = []string{
	"no diploma", "high school", "high school", "high school", "some college", "some college", "some college",
	"bachelor's degree", "bachelor's degree", "graduate degree",
}

func goalsAt(age int) []string {
	switch {
	case age < 30:
		return []string{
			"to afford a place of your own", "to find work that means something", "to get clear of debt",
			"to see more of the world", "to meet someone worth staying for", "to prove your family wrong",
			"to get really good at one thing", "to save enough to start something of your own",
		}
	case age < 62:
		return []string{
			"to build up some savings", "to be respected for what you do", "to have more time for your family",
			"to buy a home", "to start a small business one day", "to get your health back on track",
			"to make your street a better place", "to stop worrying about money", "to look after an ageing parent",
		}
	}
	return []string{
		"to stay independent", "to make your money last", "to see more of your family", "to be useful to somebody",
		"to stay in the home you know", "to take one more big trip", "to keep old friends close",
	}
}

// routines go by lifestyle: loose or orderly, then quiet or sociable.
var routines = [4][]string{
	{
		"You stay up late in front of a screen and leave chores until they shout.",
		"Your days have little shape; you eat when hungry and take long walks alone.",
		"You tinker with half-finished projects and forget to answer messages.",
	},
	{
		"You rise early, keep lists and read before bed.",
		"You cook in batches on Sundays and take the same walk every evening.",
		"You pay bills the day they come and spend spare hours on your plants.",
	},
	{
		"You say yes to most invitations and are usually running late.",
		"You eat out too often and drop in on people unannounced.",
		"You sleep in when you can and end most evenings in company.",
	},
	{
		"You exercise with friends in the morning and keep a full calendar.",
		"You host a meal every week and volunteer when asked.",
		"You ring your family on set days and never miss a local meeting.",
	},
}
