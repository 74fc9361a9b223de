/** The sizing templates. This file is light, so that the pane can list them before it loads any. */

import { CONTROLLER_QUESTIONS } from "./brokering/controllers/questions";
import { OUTAGE_QUESTIONS } from "./brokering/outage/questions";
import { RELEASE_QUESTIONS } from "./brokering/release/questions";
import { SCENARIO_QUESTIONS } from "./brokering/scenarios/questions";
import { ZONE_QUESTIONS } from "./brokering/zones/questions";
import type { Questions } from "./common/questions";
import { DESIGN_BROKERING_QUESTIONS } from "./design/brokering/questions";
import { CLUSTER_QUESTIONS } from "./design/clusters/questions";
import { COST_QUESTIONS } from "./design/cost/questions";
import { DAAS_QUESTIONS } from "./design/daas/questions";
import { FAILOVER_QUESTIONS } from "./design/failover/questions";
import { GROUP_QUESTIONS } from "./design/groups/questions";
import { PLACE_QUESTIONS } from "./design/locations/questions";
import { ORDER_QUESTIONS } from "./design/order/questions";
import { POOL_QUESTIONS } from "./design/pools/questions";
import { DESIGN_SCENARIO_QUESTIONS } from "./design/scenarios/questions";
import { SERVER_QUESTIONS } from "./design/servers/questions";
import { DESIGN_STORAGE_QUESTIONS } from "./design/storage/questions";
import { HOST_QUESTIONS } from "./quick/hosts/questions";
import { LOCATION_QUESTIONS } from "./quick/locations/questions";
import { STORAGE_QUESTIONS } from "./quick/storage/questions";
import { WHAT_IF_QUESTIONS } from "./quick/what-if/questions";
import { WORKLOAD_QUESTIONS } from "./quick/workload/questions";
import { ARRAY_AND_CACHE_QUESTIONS } from "./storage/questions";

export const SUBJECT_QUESTIONS = {
  locations: LOCATION_QUESTIONS,
  release: RELEASE_QUESTIONS,
  workload: WORKLOAD_QUESTIONS,
  zones: ZONE_QUESTIONS,
  topology: {},
  controllers: CONTROLLER_QUESTIONS,
  outage: OUTAGE_QUESTIONS,
  hosts: HOST_QUESTIONS,
  storage: STORAGE_QUESTIONS,
  arrayAndCache: ARRAY_AND_CACHE_QUESTIONS,
  scenarios: SCENARIO_QUESTIONS,
  whatIf: WHAT_IF_QUESTIONS,
  places: PLACE_QUESTIONS,
  groups: GROUP_QUESTIONS,
  order: ORDER_QUESTIONS,
  clusters: CLUSTER_QUESTIONS,
  designStorage: DESIGN_STORAGE_QUESTIONS,
  offices: {},
  servers: SERVER_QUESTIONS,
  pools: POOL_QUESTIONS,
  cost: COST_QUESTIONS,
  designBrokering: DESIGN_BROKERING_QUESTIONS,
  daas: DAAS_QUESTIONS,
  failover: FAILOVER_QUESTIONS,
  designScenarios: DESIGN_SCENARIO_QUESTIONS,
  designSummary: {},
} satisfies Record<string, Questions>;

export type SubjectId = keyof typeof SUBJECT_QUESTIONS;

interface Template {
  title: string;
  question: string;
  /** In sheet order. A subject may override the rules of those before it. */
  subjects: SubjectId[];
}

export const TEMPLATES = {
  "site-design": {
    title: "Site design",
    question:
      "Which hardware in which data centre, what happens when one is lost, and what it costs.",
    subjects: [
      "places",
      "groups",
      "servers",
      "order",
      "cost",
      "clusters",
      "pools",
      "arrayAndCache",
      "designStorage",
      "release",
      "zones",
      "controllers",
      "outage",
      "designBrokering",
      "daas",
      "failover",
      "offices",
      "designScenarios",
      "designSummary",
    ],
  },
  "site-sizing": {
    title: "Site sizing",
    question: "Zones, controllers, outage, hosts and storage: the whole site.",
    subjects: [
      "locations",
      "release",
      "workload",
      "zones",
      "topology",
      "controllers",
      "outage",
      "hosts",
      "arrayAndCache",
      "storage",
      "scenarios",
    ],
  },
  "zone-planner": {
    title: "Zone planner",
    question: "Can each location be a zone, and with which throttle?",
    subjects: ["locations", "release", "workload", "zones", "topology", "controllers", "whatIf"],
  },
  "outage-check": {
    title: "Outage check",
    question: "Do logons survive a database outage at the morning peak?",
    subjects: ["locations", "release", "workload", "outage"],
  },
  "hosts-and-storage": {
    title: "Hosts and storage",
    question: "How many hosts, and how many IOPS?",
    subjects: ["locations", "workload", "hosts", "arrayAndCache", "storage"],
  },
} satisfies Record<string, Template>;

export type TemplateId = keyof typeof TEMPLATES;

export const TEMPLATE_IDS = Object.keys(TEMPLATES) as TemplateId[];

export const isTemplateId = (id: string): id is TemplateId => Object.hasOwn(TEMPLATES, id);
