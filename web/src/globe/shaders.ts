/** What a surface is. It travels in the fourth byte of its colour. */
export const surface = { sky: 0, land: 1, flat: 2, road: 3, wall: 4 };

export const vertexShaderSource = `
in vec3 position3DHigh;
in vec3 position3DLow;
in vec4 paint;
in vec4 grain;
in float batchId;
out vec4 v_paint;
out vec4 v_grain;
out vec3 v_fromEye;

void main() {
  vec4 fromEye = czm_computePosition();
  v_paint = paint;
  v_grain = grain;
  v_fromEye = fromEye.xyz;
  gl_Position = czm_modelViewProjectionRelativeToEye * fromEye;
}`;

// The grain is metres along and up a wall, then the way it faces; or along and across a road.
// u_sun is the way to the sun, in east, north and up, and then how overcast it is.
export const fragmentShaderSource = `
uniform vec4 u_sun;
in vec4 v_paint;
in vec4 v_grain;
in vec3 v_fromEye;

void main() {
  float day = smoothstep(-0.2, 0.0, u_sun.z), dusk = day * (1.0 - smoothstep(0.05, 0.4, u_sun.z)), bright = 1.0 - u_sun.w;
  vec3 haze = mix(vec3(0.07, 0.12, 0.21), mix(vec3(0.55, 0.59, 0.64), mix(vec3(0.76, 0.85, 0.92), vec3(0.98, 0.8, 0.62), dusk), bright), day);
  int kind = int(v_paint.a * 255.0 + 0.5);
  float far = length(v_fromEye);
  if (kind == ${surface.sky}) {
    vec3 zenith = mix(vec3(0.02, 0.04, 0.1), mix(vec3(0.36, 0.4, 0.47), vec3(0.26, 0.5, 0.82), bright), day);
    out_FragColor = vec4(mix(haze, zenith, smoothstep(0.0, 0.4, v_fromEye.z / far)), 1.0);
    return;
  }
  vec3 colour = v_paint.rgb, glow = vec3(0.0);
  float sunlit = 0.7 + 0.3 * max(u_sun.z, 0.0);
  if (kind == ${surface.wall}) {
    vec2 cell = v_grain.xy / vec2(3.0, 3.2), within = abs(fract(cell) - vec2(0.5, 0.55));
    float blur = smoothstep(150.0, 700.0, far);
    float pane = mix(step(within.x, 0.24) * step(within.y, 0.22), 0.2, blur);
    float lit = step(0.62, fract(sin(dot(floor(cell), vec2(12.9, 78.2)) + v_grain.z * 40.0) * 4375.5));
    colour = mix(colour * (0.8 + 0.2 * min(v_grain.y / 4.0, 1.0)), vec3(0.2, 0.28, 0.37), pane * 0.85);
    glow = vec3(1.0, 0.76, 0.35) * pane * mix(lit, 0.5, blur) * (1.0 - day);
    sunlit = max(dot(v_grain.zw, u_sun.xy), 0.0) + 0.15 * v_grain.w;
  } else if (kind == ${surface.road}) {
    float dash = step(abs(v_grain.y), 0.1) * step(fract(v_grain.x / 9.0), 0.4) * (1.0 - smoothstep(100.0, 400.0, far));
    colour = mix(colour, vec3(0.93, 0.8, 0.4), dash);
    glow = vec3(0.3, 0.23, 0.1) * (1.0 - day);
  }
  vec3 daylight = vec3(0.66, 0.69, 0.76) + mix(vec3(0.42, 0.39, 0.3), vec3(0.55, 0.4, 0.2), dusk) * sunlit * bright;
  colour = colour * mix(vec3(0.2, 0.26, 0.42), daylight, day) + glow;
  float reach = (2600.0 + 5.0 * abs(v_fromEye.z)) * (0.5 + 0.5 * bright);
  out_FragColor = vec4(mix(colour, haze, 1.0 - exp(-far * far / (reach * reach))), 1.0);
}`;
