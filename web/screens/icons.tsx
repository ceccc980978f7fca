import {
  ArrowLeftRight,
  Bot,
  ChevronLeft,
  CircleQuestionMark,
  Crown,
  Flag,
  Gauge,
  Hammer,
  House,
  type LucideIcon,
  Menu,
  Music,
  Pause,
  Play,
  Pointer,
  RotateCcw,
  Settings,
  Sparkles,
  SunMoon,
  Trophy,
  User,
  Vibrate,
  Volume2,
  X,
} from "lucide-preact";
import type { JSX } from "preact";

/** The icons that the engine and the screens may name. */
const ICONS: Record<string, LucideIcon> = {
  back: ChevronLeft,
  best: Crown,
  bot: Bot,
  cancel: X,
  effects: Volume2,
  flag: Flag,
  hammer: Hammer,
  hand: Pointer,
  help: CircleQuestionMark,
  home: House,
  menu: Menu,
  music: Music,
  pause: Pause,
  play: Play,
  player: User,
  quality: Gauge,
  restart: RotateCcw,
  settings: Settings,
  standings: Trophy,
  swap: ArrowLeftRight,
  theme: SunMoon,
  upgrade: Sparkles,
  vibration: Vibrate,
};

export function Icon({ name }: { name: string }): JSX.Element | null {
  const Drawing = ICONS[name];
  return Drawing ? <Drawing class="icon" data-icon={name} strokeWidth={2.5} aria-hidden /> : null;
}
