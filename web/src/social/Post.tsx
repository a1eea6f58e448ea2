import type { ReactNode } from "react";
import { Link, useSearchParams } from "wouter";
import type { Schema } from "../api/client";
import { runAddress } from "../api/runs";
import { useRun } from "../run/context";
import { plural } from "../ui/format";
import "./social.css";

type Camp = Schema["Account"]["camp"];

/** Makes the address of something in the feed, at the tick on show. */
export function useFeedAddress() {
  const { run } = useRun();
  const tick = useSearchParams()[0].get("tick");
  return (key?: "post" | "profile" | "group", id?: number) => {
    const query = new URLSearchParams({ ...(tick && { tick }), ...(key && { [key]: String(id) }) }).toString();
    return runAddress(run.name, "feed") + (query && `?${query}`);
  };
}

/** Camps differ in shape as well as in colour: a disc for, a diamond against. */
export function CampShape({ camp, x = 0, y = 0, size }: { camp: Camp; x?: number; y?: number; size: number }) {
  const reach = 1.25 * size;
  return camp === "for" ? (
    <circle className="camp-for" cx={x} cy={y} r={size} />
  ) : (
    <path className="camp-against" d={`M${x} ${y - reach}l${reach} ${reach}l${-reach} ${reach}l${-reach} ${-reach}z`} />
  );
}

export function CampMark({ camp }: { camp: Camp }) {
  return (
    <svg className="mood-mark" viewBox="-6 -6 12 12" role="img" aria-label={`Leans ${camp}`}>
      <CampShape camp={camp} size={4.5} />
    </svg>
  );
}

export function AccountLink({ account }: { account: Schema["Account"] }) {
  const address = useFeedAddress();
  return (
    <Link className="account" href={address("profile", account.id)}>
      <CampMark camp={account.camp} /> {account.name}
    </Link>
  );
}

/** Says where some words came from. */
export const Writer = ({ by }: { by: string }) => (
  <span className={`tag ${by === "operator" ? "warn" : by}`}>{by}</span>
);

export function Post({ post, children }: { post: Schema["Post"]; children?: ReactNode }) {
  const address = useFeedAddress();
  const tallies = {
    like: post.likes,
    dislike: post.dislikes,
    comment: post.comments,
    repost: post.reposts,
    report: post.reports,
  };
  const tally = Object.entries(tallies).flatMap(([name, n]) => (n > 0 ? plural(n, name) : []));
  return (
    <article className={post.removed ? "post removed" : "post"} aria-label={`Post ${post.id}`}>
      <header className="row">
        <AccountLink account={post.author} />
        {post.to && (
          <span className="note">
            {post.kind === "repost" ? "reposted" : "answered"} {post.to.name}
          </span>
        )}
        {post.group >= 0 && (
          <span className="note">
            in <Link href={address("group", post.group)}>{post.group_name}</Link>
          </span>
        )}
        <span className="grow" />
        {post.removed && <span className="tag failed">taken down</span>}
        <Writer by={post.written_by} />
      </header>
      <p className={post.kind === "repost" ? "note" : undefined}>{post.text}</p>
      <footer className="row note">
        <span>{[post.date, ...tally].join(" · ")}</span>
        <Link href={address("post", post.id)}>Thread</Link>
      </footer>
      {children}
    </article>
  );
}
