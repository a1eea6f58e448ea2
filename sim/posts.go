package sim

// PostFacts is a post as it stands.
type PostFacts struct {
	Author                                   Agent
	Tick                                     int
	Kind, Text                               string
	Likes, Dislikes, Replies, Reposts, Views int
}

// Posts is the service of a world that has a feed. Ids are dense, from 0.
type Posts interface {
	// Live is the ids of the posts that people can still see: first ≤ id < next.
	Live(View) (first, next int)
	// Facts reads a live post.
	Facts(v View, id int) PostFacts
	// Vote adds likes, or below 0 dislikes, that come from nobody.
	Vote(tx *Tx, id, votes int)
	// Stir says that something in an agent's life has just moved their view of a topic.
	Stir(tx *Tx, a Agent, topic Topic, by Level)
}
