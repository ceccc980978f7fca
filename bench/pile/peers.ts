// The same scene in other engines, each with sleeping off and mass by area.

import Rapier from "@dimforge/rapier2d-compat";
import loadBox2d from "box2d3-wasm";
import * as Cannon from "cannon-es";
import { type Engine, FRICTION, GRAVITY, RESTITUTION, STEP_SECONDS } from "./scene.ts";

// Under Node this is the SIMD build.
const Box2d = await loadBox2d();
await Rapier.init();

/** Box2D 3. With no `contactHertz`, it keeps its default. */
export function box2d(substeps: number, contactHertz?: number): Engine {
  return ({ walls, balls }) => {
    const settings = Box2d.b2DefaultWorldDef();
    settings.gravity = new Box2d.b2Vec2(0, -GRAVITY);
    settings.enableSleep = false;
    settings.contactHertz = contactHertz ?? settings.contactHertz;
    const world = Box2d.b2CreateWorld(settings);

    const shape = Box2d.b2DefaultShapeDef();
    shape.material = Object.assign(shape.material, {
      friction: FRICTION,
      restitution: RESTITUTION,
    });
    const definition = Box2d.b2DefaultBodyDef();
    for (const { x, y, halfWidth, halfHeight } of walls) {
      definition.position = new Box2d.b2Vec2(x, y);
      const body = Box2d.b2CreateBody(world, definition);
      Box2d.b2CreatePolygonShape(body, shape, Box2d.b2MakeBox(halfWidth, halfHeight));
    }
    definition.type = Box2d.b2BodyType.b2_dynamicBody;
    const bodies = balls.map(({ x, y, radius }) => {
      definition.position = new Box2d.b2Vec2(x, y);
      const body = Box2d.b2CreateBody(world, definition);
      const circle = Object.assign(new Box2d.b2Circle(), {
        center: new Box2d.b2Vec2(0, 0),
        radius,
      });
      Box2d.b2CreateCircleShape(body, shape, circle);
      return { body, radius };
    });

    return {
      step: () => Box2d.b2World_Step(world, STEP_SECONDS, substeps),
      read: () =>
        bodies.map(({ body, radius }) => {
          const { x, y } = Box2d.b2Body_GetPosition(body);
          const velocity = Box2d.b2Body_GetLinearVelocity(body);
          return { x, y, radius, speed: Math.hypot(velocity.x, velocity.y) };
        }),
      free: () => Box2d.b2DestroyWorld(world),
    };
  };
}

export const rapier: Engine = ({ walls, balls }) => {
  const world = new Rapier.World({ x: 0, y: -GRAVITY });
  world.timestep = STEP_SECONDS;
  const add = (collider: Rapier.ColliderDesc, body?: Rapier.RigidBody): void => {
    world.createCollider(collider.setFriction(FRICTION).setRestitution(RESTITUTION), body);
  };
  for (const { x, y, halfWidth, halfHeight } of walls) {
    add(Rapier.ColliderDesc.cuboid(halfWidth, halfHeight).setTranslation(x, y));
  }
  const bodies = balls.map(({ x, y, radius }) => {
    const definition = Rapier.RigidBodyDesc.dynamic().setTranslation(x, y).setCanSleep(false);
    const body = world.createRigidBody(definition);
    add(Rapier.ColliderDesc.ball(radius), body);
    return { body, radius };
  });
  return {
    step: () => world.step(),
    read: () =>
      bodies.map(({ body, radius }) => {
        const { x, y } = body.translation();
        return { x, y, radius, speed: Math.hypot(body.linvel().x, body.linvel().y) };
      }),
    free: () => world.free(),
  };
};

/** A 3D engine, with its spheres held to a plane. */
export const cannon: Engine = ({ walls, balls }) => {
  const world = new Cannon.World({ gravity: new Cannon.Vec3(0, -GRAVITY, 0), allowSleep: false });
  world.defaultContactMaterial.friction = FRICTION;
  world.defaultContactMaterial.restitution = RESTITUTION;
  for (const { x, y, halfWidth, halfHeight } of walls) {
    const shape = new Cannon.Box(new Cannon.Vec3(halfWidth, halfHeight, 10));
    world.addBody(new Cannon.Body({ position: new Cannon.Vec3(x, y, 0), shape }));
  }
  const bodies = balls.map(({ x, y, radius }) => {
    const body = new Cannon.Body({
      mass: Math.PI * radius ** 2,
      position: new Cannon.Vec3(x, y, 0),
      shape: new Cannon.Sphere(radius),
      linearDamping: 0,
      angularDamping: 0,
      linearFactor: new Cannon.Vec3(1, 1, 0),
      angularFactor: new Cannon.Vec3(0, 0, 1),
    });
    world.addBody(body);
    return { body, radius };
  });
  return {
    step: () => world.step(STEP_SECONDS),
    read: () =>
      bodies.map(({ body: { position, velocity }, radius }) => {
        return { x: position.x, y: position.y, radius, speed: velocity.length() };
      }),
  };
};
