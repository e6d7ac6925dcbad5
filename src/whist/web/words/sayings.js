/** All that can be said at a friends' table. */

export const SAYINGS = {
  well_played: "Well played!",
  thanks: "Thank you, partner",
  sorry: "Sorry, partner",
  bad_luck: "Bad luck!",
  one_moment: "Back in a moment",
  last_game: "Last game for me",
  applause: "👏",
  laughter: "😄",
};
