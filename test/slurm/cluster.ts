// A Slurm cluster of one node on the loopback interface, from Debian's slurmctld, slurmd, slurm-client and munge.

import { execFileSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { hostname, tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { vi } from 'vitest';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export async function startCluster() {
  const home = mkdtempSync(join(tmpdir(), 'slurm-'));
  const at = (name) => join(home, name);
  const [host, user] = [hostname().split('.')[0], userInfo().username];
  const settings = {
    ClusterName: 'test',
    SlurmctldHost: `${host}(127.0.0.1)`,
    SlurmctldPort: await freePort(),
    SlurmdPort: await freePort(),
    CommunicationParameters: 'NoCtldInAddrAny,NoInAddrAny',
    AuthType: 'auth/munge',
    AuthInfo: `socket=${at('munge.sock')}`,
    SlurmUser: user,
    SlurmdUser: user,
    ProctrackType: 'proctrack/linuxproc',
    TaskPlugin: 'task/none',
    JobAcctGatherType: 'jobacct_gather/none',
    MpiDefault: 'none',
    MailProg: '/bin/true',
    SelectType: 'select/cons_tres',
    SelectTypeParameters: 'CR_Core',
    SchedulerParameters: 'batch_sched_delay=0,sched_interval=1',
    SlurmdParameters: 'config_overrides',
    StateSaveLocation: at('state'),
    SlurmdSpoolDir: at('spool'),
    SlurmctldPidFile: at('slurmctld.pid'),
    SlurmdPidFile: at('slurmd.pid'),
    NodeName: `${host} NodeAddr=127.0.0.1 CPUs=2`,
    PartitionName: `main Nodes=${host} Default=YES State=UP`,
  };
  writeFileSync(
    at('slurm.conf'),
    Object.entries(settings)
      .map(([key, value]) => `${key}=${value}\n`)
      .join(''),
  );
  writeFileSync(at('munge.key'), randomBytes(128), { mode: 0o600 });
  for (const name of ['state', 'spool']) mkdirSync(at(name));

  const env = { SLURM_CONF: at('slurm.conf') };
  const options = { env: { ...process.env, ...env, PATH: `${process.env.PATH}:/usr/sbin` } };
  const run = (command, ...args) => execFileSync(command, args, { ...options, encoding: 'utf8', stdio: 'pipe' }).trim();
  const daemons = [];
  const start = (command, ...args) => daemons.unshift(spawn(command, args, { ...options, stdio: 'ignore' }));
  const stop = async () => {
    for (const daemon of daemons) if (daemon.kill()) await once(daemon, 'exit');
    rmSync(home, { recursive: true, force: true });
  };
  try {
    const files = ['key', 'pid', 'seed'].map((kind) => `--${kind}-file=${at(`munge.${kind}`)}`);
    start('munged', '--foreground', '--force', `--socket=${at('munge.sock')}`, ...files);
    await vi.waitUntil(() => existsSync(at('munge.sock')), { timeout: 10_000 });
    start('slurmctld', '-D', '-i');
    start('slurmd', '-D');
    await vi.waitUntil(() => run('sinfo', '--noheader', '--format=%t') === 'idle', { timeout: 60_000, interval: 300 });
  } catch (error) {
    await stop();
    throw error;
  }
  return { env, run, stop };
}
