import type { CSSProperties } from "react";
import { Link } from "wouter";
import { api, paged, type Schema } from "../api/client";
import { useRun } from "../run/context";
import { count } from "../ui/format";
import { useSize } from "../ui/hooks";
import { Card, Stat } from "../ui/Layout";
import { Await, Notice, Pages } from "../ui/States";
import { Composer } from "./Composer";
import { CampShape, Post, useFeedAddress } from "./Post";

const mostIndents = 6;

export function Thread({ id }: { id: number }) {
  const { path, tick } = useRun();
  const init = { params: { path: { ...path, id }, query: { tick, limit: 100 } } };
  const query = api.useInfiniteQuery("get", "/api/v1/runs/{run}/posts/{id}", init, {
    ...paged,
    placeholderData: (shown) => (shown?.pages[0]?.post.id === id ? shown : undefined),
  });
  return (
    <Await query={query}>
      {({ pages: [cascade], pages }) =>
        cascade && (
          <div className="split">
            <Card title="Thread">
              <Pages query={query} empty={null}>
                {(posts) => (
                  <ol className="thread" aria-label="Thread">
                    {posts.map((post) => (
                      <li
                        key={post.id}
                        aria-current={post.id === id}
                        style={{ "--depth": Math.min(post.depth, mostIndents) } as CSSProperties}
                      >
                        <Post post={post} />
                      </li>
                    ))}
                  </ol>
                )}
              </Pages>
            </Card>
            <div className="stack">
              <Card title="Cascade" note="Each comment hangs from what it answers. Reposts are dashed.">
                <Tree posts={pages.flatMap((page) => page.items)} chosen={id} />
                <dl className="stats brief">
                  <Stat label="Posts" value={count(cascade.size)} />
                  <Stat label="People" value={count(cascade.people)} />
                  <Stat label="Depth" value={count(cascade.depth)} />
                  <Stat label="Breadth" value={count(cascade.breadth)} />
                </dl>
              </Card>
              {cascade.post.open ? (
                <Composer key={id} replyTo={id} />
              ) : (
                <Notice>This post is too old to be answered.</Notice>
              )}
            </div>
          </div>
        )
      }
    </Await>
  );
}

/** Gives each post, in the thread's order, a place from 0 to 1 midway over the ends of its branches. */
function spread(posts: Schema["Post"][]): Map<number, number> {
  const ends = posts.filter((post, i) => posts[i + 1]?.parent !== post.id);
  const spans = new Map(ends.map((post, i) => [post.id, { from: i, to: i }]));
  for (const post of posts.toReversed()) {
    const own = spans.get(post.id);
    if (own) spans.set(post.parent, { from: own.from, to: spans.get(post.parent)?.to ?? own.to });
  }
  return new Map([...spans].map(([id, { from, to }]) => [id, ((from + to) / 2 + 0.5) / ends.length]));
}

function Tree({ posts, chosen }: { posts: Schema["Post"][]; chosen: number }) {
  const [box, { width }] = useSize<HTMLDivElement>();
  const address = useFeedAddress();
  const places = spread(posts);
  const deepest = Math.max(...posts.map((post) => post.depth));
  const step = Math.max(16, Math.min(56, 280 / (deepest || 1)));
  const x = (id: number) => width * (places.get(id) ?? 0);
  const y = (depth: number) => 16 + step * depth;
  return (
    <div ref={box} className="cascade">
      <svg width={width} height={y(deepest) + 16} aria-label="Cascade tree">
        {posts.slice(1).map(({ id, parent, depth, kind }) => (
          <path
            key={id}
            className={`branch-line ${kind}`}
            d={`M${x(parent)} ${y(depth - 1)}C${x(parent)} ${y(depth - 0.5)} ${x(id)} ${y(depth - 0.5)} ${x(id)} ${y(depth)}`}
          />
        ))}
        {posts.map(({ id, depth, author, text }) => (
          <Link key={id} href={address("post", id)} aria-label={`Post ${id} by ${author.name}`}>
            <title>{`${author.name}: ${text}`}</title>
            {id === chosen && <circle className="ring" cx={x(id)} cy={y(depth)} r={11} />}
            <CampShape camp={author.camp} x={x(id)} y={y(depth)} size={posts.length > 40 ? 3.5 : 6} />
          </Link>
        ))}
      </svg>
    </div>
  );
}
