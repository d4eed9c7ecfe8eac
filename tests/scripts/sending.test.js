import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { serverJudge } from "../../tutor/web/static/learn/server-judge.js";
import { Outbox } from "../../tutor/web/static/shared/outbox.js";
import { Sender } from "../../tutor/web/static/shared/sender.js";

const DATA = { lang: "ar", letters: "ar", words: { offline: "offline", unreached: "unreached", slow: "slow" } };
const URLS = { attempts: "/attempts", hints: "/hints" };
const OFFLINE = Symbol("offline");

class Storage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, value) {
    this[key] = value;
  }
  removeItem(key) {
    delete this[key];
  }
}

let sent;
let replies;
let notices;

beforeEach(() => {
  [sent, replies, notices] = [[], [], []];
  Object.assign(globalThis, {
    window: { localStorage: new Storage() },
    // The connection is back at once, so that no test waits.
    addEventListener: (_, listener) => queueMicrotask(listener),
    removeEventListener() {},
    async fetch(url, { body }) {
      sent.push({ url, ...JSON.parse(body) });
      const reply = replies.shift() ?? {};
      if (reply === OFFLINE) throw new TypeError("offline");
      return Response.json(reply);
    },
  });
});

function openPage(pupil = 7, site = "site") {
  const sender = new Sender(new Outbox(site), { pupil, author: "key" }, DATA, (text) => notices.push(text));
  return serverJudge(sender, URLS, "revision");
}

function leaveBehind(id, at = Date.now()) {
  new Outbox("site").keep({ url: URLS.attempts, body: { id, pupil: 7, answer: [id] }, at, author: "key" });
}

test("an answer is sent again under the same id, and kept until it is confirmed", async () => {
  replies = [OFFLINE, { outcome: "solved" }];
  const reply = openPage().attempt({ answer: ["e1e8"] });
  assert.equal(new Outbox("site").letters().length, 1);
  assert.deepEqual(await reply, { outcome: "solved" });
  assert.match(sent[0].id, /^[0-9a-f]{32}$/);
  assert.deepEqual(
    sent.map(({ id, revision }) => [id, revision]),
    Array(2).fill([sent[0].id, "revision"]),
  );
  assert.deepEqual([notices, new Outbox("site").letters()], [["offline", ""], []]);
});

test("what other pages left goes first, oldest first, with its age and its author", async () => {
  leaveBehind("later", Date.now() - 1000);
  leaveBehind("earlier", Date.now() - 86_400_000);
  await openPage().attempt({ answer: ["now"] });
  assert.deepEqual(
    sent.map(({ answer, author }) => [answer[0], author]),
    [
      ["earlier", "key"],
      ["later", "key"],
      ["now", undefined],
    ],
  );
  assert.equal(Math.round(sent[0].age / 3600), 24);
});

test("an unconfirmed answer is only its own learner's, on its own site", () => {
  leaveBehind("left");
  const found = [openPage(), openPage(8), openPage(7, "other")].map((judge) => judge.unconfirmed()?.id);
  assert.deepEqual(found, ["left", undefined, undefined]);
});

test("a letter that the server keeps failing on doesn't block the outbox for good", async () => {
  leaveBehind("bad");
  const outbox = new Outbox("site");
  const left = [];
  for (let round = 0; round < 3; round += 1) {
    replies = [{ error: "server-error" }];
    await outbox.empty();
    left.push(outbox.letters().length);
  }
  assert.deepEqual(left, [1, 1, 0]);
});

test("a run is carried on, and dropped if the server has lost it", async () => {
  const judge = openPage();
  replies = [{ run: "first" }, { error: "unknown-run" }, { run: "second" }];
  await judge.hint({ answer: [] });
  await judge.hint({ answer: [] });
  await judge.attempt({ answer: [] });
  assert.deepEqual(
    sent.map(({ run, hints_seen }) => [run, hints_seen]),
    [
      [null, 0],
      ["first", 1],
      [null, 1],
      ["second", undefined],
    ],
  );
});

test("an answer is sent where the browser refuses storage", async () => {
  globalThis.window = {};
  replies = [{ outcome: "wrong" }];
  assert.deepEqual(await openPage().attempt({ answer: [] }), { outcome: "wrong" });
});
