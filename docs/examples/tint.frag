#version 450
layout(binding = 0) buffer Totals { float first; vec3 second; } totals;
layout(location = 0) out vec4 colour;
layout(location = 1) out vec4 glow;
float edge(float x) { return dFdx(x); }
float shade(float x) { return edge(x) * 2.0; }
void main()
{
    colour = vec4(totals.second * totals.first, 1.0);
    glow = vec4(shade(totals.first));
}
