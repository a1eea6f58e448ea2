package data

// A Climate is a main station, and roughly what its weather is like.
type Climate struct {
	Station
	January, July        [2]int // the usual high and low, in °F
	WinterWet, SummerWet int    // days a month with rain or snow
	InchesAYear          int
}

// Climates cover the United States. The figures are rounded, and only for estimates.
var Climates = []Climate{
	{Station{"USW00003870", "Greer", "SC", 34.88, -82.22}, [2]int{51, 31}, [2]int{88, 68}, 11, 11, 50},
	{Station{"USW00003947", "Kansas City", "MO", 39.30, -94.73}, [2]int{36, 18}, [2]int{89, 69}, 7, 9, 37},
	{Station{"USW00012839", "Miami", "FL", 25.79, -80.32}, [2]int{75, 59}, [2]int{89, 76}, 7, 16, 57},
	{Station{"USW00012842", "Tampa", "FL", 27.96, -82.54}, [2]int{70, 50}, [2]int{90, 74}, 7, 15, 47},
	{Station{"USW00012916", "New Orleans", "LA", 29.99, -90.25}, [2]int{62, 43}, [2]int{91, 73}, 10, 14, 60},
	{Station{"USW00012921", "San Antonio", "TX", 29.54, -98.48}, [2]int{62, 39}, [2]int{95, 74}, 8, 5, 29},
	{Station{"USW00012960", "Houston", "TX", 29.98, -95.36}, [2]int{62, 41}, [2]int{93, 72}, 10, 9, 45},
	{Station{"USW00013722", "Raleigh", "NC", 35.89, -78.78}, [2]int{50, 29}, [2]int{88, 67}, 10, 11, 42},
	{Station{"USW00013739", "Philadelphia", "PA", 39.87, -75.23}, [2]int{39, 24}, [2]int{86, 67}, 11, 9, 41},
	{Station{"USW00013743", "Washington", "VA", 38.85, -77.03}, [2]int{43, 28}, [2]int{88, 70}, 10, 10, 39},
	{Station{"USW00013874", "Atlanta", "GA", 33.63, -84.44}, [2]int{51, 33}, [2]int{88, 69}, 11, 11, 49},
	{Station{"USW00013889", "Jacksonville", "FL", 30.48, -81.70}, [2]int{65, 42}, [2]int{91, 72}, 8, 14, 53},
	{Station{"USW00013893", "Memphis", "TN", 35.06, -89.99}, [2]int{48, 31}, [2]int{92, 73}, 10, 9, 52},
	{Station{"USW00013897", "Nashville", "TN", 36.12, -86.69}, [2]int{46, 28}, [2]int{90, 69}, 11, 10, 48},
	{Station{"USW00013958", "Austin", "TX", 30.32, -97.76}, [2]int{59, 39}, [2]int{95, 74}, 8, 5, 32},
	{Station{"USW00013960", "Dallas", "TX", 32.85, -96.86}, [2]int{55, 35}, [2]int{96, 76}, 7, 5, 34},
	{Station{"USW00013967", "Oklahoma City", "OK", 35.39, -97.60}, [2]int{47, 25}, [2]int{93, 71}, 5, 6, 31},
	{Station{"USW00013994", "St. Louis", "MO", 38.75, -90.37}, [2]int{38, 20}, [2]int{89, 69}, 9, 8, 34},
	{Station{"USW00014733", "Buffalo", "NY", 42.95, -78.74}, [2]int{30, 17}, [2]int{80, 61}, 19, 10, 37},
	{Station{"USW00014739", "Boston", "MA", 42.36, -71.01}, [2]int{36, 23}, [2]int{82, 65}, 12, 9, 44},
	{Station{"USW00014764", "Portland", "ME", 43.65, -70.30}, [2]int{31, 12}, [2]int{79, 57}, 11, 9, 43},
	{Station{"USW00014820", "Cleveland", "OH", 41.41, -81.86}, [2]int{33, 19}, [2]int{82, 61}, 16, 10, 35},
	{Station{"USW00014922", "Minneapolis", "MN", 44.88, -93.23}, [2]int{20, 2}, [2]int{83, 63}, 9, 10, 26},
	{Station{"USW00014942", "Omaha", "NE", 41.31, -95.90}, [2]int{30, 10}, [2]int{89, 67}, 6, 9, 30},
	{Station{"USW00022521", "Honolulu", "HI", 21.32, -157.93}, [2]int{80, 65}, [2]int{87, 73}, 10, 7, 23},
	{Station{"USW00023042", "Lubbock", "TX", 33.65, -101.81}, [2]int{53, 24}, [2]int{92, 68}, 4, 7, 18},
	{Station{"USW00023044", "El Paso", "TX", 31.81, -106.38}, [2]int{58, 30}, [2]int{95, 70}, 4, 7, 8},
	{Station{"USW00023050", "Albuquerque", "NM", 35.04, -106.62}, [2]int{47, 22}, [2]int{93, 65}, 4, 8, 8},
	{Station{"USW00023062", "Denver", "CO", 39.76, -104.87}, [2]int{43, 16}, [2]int{88, 59}, 6, 9, 15},
	{Station{"USW00023169", "Las Vegas", "NV", 36.07, -115.16}, [2]int{56, 33}, [2]int{104, 76}, 3, 2, 4},
	{Station{"USW00023174", "Los Angeles", "CA", 33.94, -118.39}, [2]int{65, 47}, [2]int{75, 63}, 6, 0, 12},
	{Station{"USW00023183", "Phoenix", "AZ", 33.43, -112.00}, [2]int{65, 39}, [2]int{105, 80}, 4, 4, 7},
	{Station{"USW00023188", "San Diego", "CA", 32.73, -117.18}, [2]int{65, 48}, [2]int{76, 65}, 7, 0, 9},
	{Station{"USW00023234", "San Francisco", "CA", 37.62, -122.36}, [2]int{56, 42}, [2]int{71, 53}, 11, 0, 20},
	{Station{"USW00024011", "Bismarck", "ND", 46.77, -100.76}, [2]int{18, -4}, [2]int{84, 56}, 8, 9, 15},
	{Station{"USW00024033", "Billings", "MT", 45.81, -108.54}, [2]int{30, 12}, [2]int{87, 58}, 8, 8, 15},
	{Station{"USW00024127", "Salt Lake City", "UT", 40.78, -111.97}, [2]int{37, 20}, [2]int{93, 62}, 10, 5, 15},
	{Station{"USW00024131", "Boise", "ID", 43.57, -116.24}, [2]int{37, 23}, [2]int{91, 58}, 12, 3, 12},
	{Station{"USW00024229", "Portland", "OR", 45.59, -122.60}, [2]int{44, 34}, [2]int{80, 56}, 18, 4, 37},
	{Station{"USW00024233", "Seattle", "WA", 47.44, -122.31}, [2]int{44, 34}, [2]int{75, 54}, 19, 5, 39},
	{Station{"USW00026451", "Anchorage", "AK", 61.17, -150.03}, [2]int{20, 6}, [2]int{65, 51}, 8, 11, 15},
	{Station{"USW00093819", "Indianapolis", "IN", 39.71, -86.28}, [2]int{34, 18}, [2]int{85, 65}, 12, 9, 39},
	{Station{"USW00094728", "New York", "NY", 40.78, -73.97}, [2]int{38, 26}, [2]int{85, 68}, 11, 10, 44},
	{Station{"USW00094823", "Pittsburgh", "PA", 40.48, -80.21}, [2]int{34, 19}, [2]int{83, 61}, 16, 11, 36},
	{Station{"USW00094846", "Chicago", "IL", 41.99, -87.93}, [2]int{29, 14}, [2]int{83, 63}, 11, 10, 33},
	{Station{"USW00094847", "Detroit", "MI", 42.23, -83.33}, [2]int{31, 16}, [2]int{83, 61}, 13, 9, 31},
	{Station{"USC00190736", "Blue Hill", "MA", 42.21, -71.11}, [2]int{34, 18}, [2]int{81, 62}, 12, 10, 48},
	{Station{"USW00093193", "Fresno", "CA", 36.78, -119.72}, [2]int{54, 37}, [2]int{98, 64}, 8, 0, 11},
	{Station{"USW00023232", "Sacramento", "CA", 38.51, -121.50}, [2]int{53, 38}, [2]int{93, 58}, 10, 0, 17},
	{Station{"USW00024157", "Spokane", "WA", 47.62, -117.53}, [2]int{31, 20}, [2]int{84, 55}, 14, 5, 17},
	{Station{"USW00023185", "Reno", "NV", 39.48, -119.77}, [2]int{45, 19}, [2]int{91, 48}, 6, 2, 7},
}
