import { api, paged } from "../api/client";
import { useRun } from "../run/context";
import { Empty, Pages } from "../ui/States";
import { Post } from "./Post";

/** Posts from the tick on show back. With `threads`, each original post with its first comments. */
export function Posts(filter: { author?: number; group?: number; threads?: boolean }) {
  const { path, tick, world, run } = useRun();
  const init = { params: { path, query: { tick, limit: 20, ...filter } } };
  const posts = api.useInfiniteQuery("get", "/api/v1/runs/{run}/posts", init, paged);
  const opening =
    world.systems.includes("stage") && "A world that starts empty spends its first ticks filling with people. ";
  const empty = (
    <Empty title="Nothing has been posted yet">
      {opening}
      {tick === run.tick ? "Press Play or Step to go on." : "Move on in time to see more."}
    </Empty>
  );
  return (
    <Pages query={posts} empty={empty}>
      {(items) => (
        <ol className="ruled" aria-label="Posts">
          {items.map((post) => (
            <li key={post.id}>
              <Post post={post}>
                {post.first.length > 0 && (
                  <div className="answers">
                    {post.first.map((comment) => (
                      <Post key={comment.id} post={comment} />
                    ))}
                  </div>
                )}
              </Post>
            </li>
          ))}
        </ol>
      )}
    </Pages>
  );
}
