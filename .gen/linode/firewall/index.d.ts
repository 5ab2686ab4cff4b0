import { Construct } from 'constructs';
import * as cdktf from 'cdktf';
export interface FirewallConfig extends cdktf.TerraformMetaArguments {
    readonly disabled?: boolean | cdktf.IResolvable;
    readonly inboundPolicy: string;
    readonly label: string;
    readonly linodes?: number[];
    readonly nodebalancers?: number[];
    readonly outboundPolicy: string;
    readonly tags?: string[];
    readonly inbound?: FirewallInbound[] | cdktf.IResolvable;
    readonly outbound?: FirewallOutbound[] | cdktf.IResolvable;
}
export interface FirewallDevices {
}
export declare function firewallDevicesToTerraform(struct?: FirewallDevices): any;
export declare function firewallDevicesToHclTerraform(struct?: FirewallDevices): any;
export declare class FirewallDevicesOutputReference extends cdktf.ComplexObject {
    private isEmptyObject;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string, complexObjectIndex: number, complexObjectIsFromSet: boolean);
    get internalValue(): FirewallDevices | undefined;
    set internalValue(value: FirewallDevices | undefined);
    get entityId(): number;
    get id(): number;
    get label(): string;
    get type(): string;
    get url(): string;
}
export declare class FirewallDevicesList extends cdktf.ComplexList {
    protected terraformResource: cdktf.IInterpolatingParent;
    protected terraformAttribute: string;
    protected wrapsSet: boolean;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string, wrapsSet: boolean);
    get(index: number): FirewallDevicesOutputReference;
}
export interface FirewallInbound {
    readonly action: string;
    readonly description?: string;
    readonly ipv4?: string[];
    readonly ipv6?: string[];
    readonly label: string;
    readonly ports?: string;
    readonly protocol: string;
}
export declare function firewallInboundToTerraform(struct?: FirewallInbound | cdktf.IResolvable): any;
export declare function firewallInboundToHclTerraform(struct?: FirewallInbound | cdktf.IResolvable): any;
export declare class FirewallInboundOutputReference extends cdktf.ComplexObject {
    private isEmptyObject;
    private resolvableValue?;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string, complexObjectIndex: number, complexObjectIsFromSet: boolean);
    get internalValue(): FirewallInbound | cdktf.IResolvable | undefined;
    set internalValue(value: FirewallInbound | cdktf.IResolvable | undefined);
    private _action?;
    get action(): string;
    set action(value: string);
    get actionInput(): string;
    private _description?;
    get description(): string;
    set description(value: string);
    resetDescription(): void;
    get descriptionInput(): string;
    private _ipv4?;
    get ipv4(): string[];
    set ipv4(value: string[]);
    resetIpv4(): void;
    get ipv4Input(): string[];
    private _ipv6?;
    get ipv6(): string[];
    set ipv6(value: string[]);
    resetIpv6(): void;
    get ipv6Input(): string[];
    private _label?;
    get label(): string;
    set label(value: string);
    get labelInput(): string;
    private _ports?;
    get ports(): string;
    set ports(value: string);
    resetPorts(): void;
    get portsInput(): string;
    private _protocol?;
    get protocol(): string;
    set protocol(value: string);
    get protocolInput(): string;
}
export declare class FirewallInboundList extends cdktf.ComplexList {
    protected terraformResource: cdktf.IInterpolatingParent;
    protected terraformAttribute: string;
    protected wrapsSet: boolean;
    internalValue?: FirewallInbound[] | cdktf.IResolvable;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string, wrapsSet: boolean);
    get(index: number): FirewallInboundOutputReference;
}
export interface FirewallOutbound {
    readonly action: string;
    readonly description?: string;
    readonly ipv4?: string[];
    readonly ipv6?: string[];
    readonly label: string;
    readonly ports?: string;
    readonly protocol: string;
}
export declare function firewallOutboundToTerraform(struct?: FirewallOutbound | cdktf.IResolvable): any;
export declare function firewallOutboundToHclTerraform(struct?: FirewallOutbound | cdktf.IResolvable): any;
export declare class FirewallOutboundOutputReference extends cdktf.ComplexObject {
    private isEmptyObject;
    private resolvableValue?;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string, complexObjectIndex: number, complexObjectIsFromSet: boolean);
    get internalValue(): FirewallOutbound | cdktf.IResolvable | undefined;
    set internalValue(value: FirewallOutbound | cdktf.IResolvable | undefined);
    private _action?;
    get action(): string;
    set action(value: string);
    get actionInput(): string;
    private _description?;
    get description(): string;
    set description(value: string);
    resetDescription(): void;
    get descriptionInput(): string;
    private _ipv4?;
    get ipv4(): string[];
    set ipv4(value: string[]);
    resetIpv4(): void;
    get ipv4Input(): string[];
    private _ipv6?;
    get ipv6(): string[];
    set ipv6(value: string[]);
    resetIpv6(): void;
    get ipv6Input(): string[];
    private _label?;
    get label(): string;
    set label(value: string);
    get labelInput(): string;
    private _ports?;
    get ports(): string;
    set ports(value: string);
    resetPorts(): void;
    get portsInput(): string;
    private _protocol?;
    get protocol(): string;
    set protocol(value: string);
    get protocolInput(): string;
}
export declare class FirewallOutboundList extends cdktf.ComplexList {
    protected terraformResource: cdktf.IInterpolatingParent;
    protected terraformAttribute: string;
    protected wrapsSet: boolean;
    internalValue?: FirewallOutbound[] | cdktf.IResolvable;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string, wrapsSet: boolean);
    get(index: number): FirewallOutboundOutputReference;
}
export declare class Firewall extends cdktf.TerraformResource {
    static readonly tfResourceType = "linode_firewall";
    static generateConfigForImport(scope: Construct, importToId: string, importFromId: string, provider?: cdktf.TerraformProvider): cdktf.ImportableResource;
    constructor(scope: Construct, id: string, config: FirewallConfig);
    get created(): string;
    private _devices;
    get devices(): FirewallDevicesList;
    private _disabled?;
    get disabled(): boolean | cdktf.IResolvable;
    set disabled(value: boolean | cdktf.IResolvable);
    resetDisabled(): void;
    get disabledInput(): boolean | cdktf.IResolvable;
    get id(): string;
    private _inboundPolicy?;
    get inboundPolicy(): string;
    set inboundPolicy(value: string);
    get inboundPolicyInput(): string;
    private _label?;
    get label(): string;
    set label(value: string);
    get labelInput(): string;
    private _linodes?;
    get linodes(): number[];
    set linodes(value: number[]);
    resetLinodes(): void;
    get linodesInput(): number[];
    private _nodebalancers?;
    get nodebalancers(): number[];
    set nodebalancers(value: number[]);
    resetNodebalancers(): void;
    get nodebalancersInput(): number[];
    private _outboundPolicy?;
    get outboundPolicy(): string;
    set outboundPolicy(value: string);
    get outboundPolicyInput(): string;
    get status(): string;
    private _tags?;
    get tags(): string[];
    set tags(value: string[]);
    resetTags(): void;
    get tagsInput(): string[];
    get updated(): string;
    private _inbound;
    get inbound(): FirewallInboundList;
    putInbound(value: FirewallInbound[] | cdktf.IResolvable): void;
    resetInbound(): void;
    get inboundInput(): cdktf.IResolvable | FirewallInbound[];
    private _outbound;
    get outbound(): FirewallOutboundList;
    putOutbound(value: FirewallOutbound[] | cdktf.IResolvable): void;
    resetOutbound(): void;
    get outboundInput(): cdktf.IResolvable | FirewallOutbound[];
    protected synthesizeAttributes(): {
        [name: string]: any;
    };
    protected synthesizeHclAttributes(): {
        [name: string]: any;
    };
}
